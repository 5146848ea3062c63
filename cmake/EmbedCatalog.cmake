# Script: writes OUTPUT, a source file that holds each *.yaml of DIRECTORY.
file(GLOB files "${DIRECTORY}/*.yaml")
set(entries "")
foreach(path IN LISTS files)
  file(READ "${path}" text)
  cmake_path(GET path FILENAME name)
  string(APPEND entries "      {R\"yaml(${text})yaml\", \"${name}\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"catalog/Reader.h\"

llvm::ArrayRef<llvm::MemoryBufferRef> lifecycle::builtinCatalogFiles() {
  static const llvm::MemoryBufferRef Files[] = {
${entries}  };
  return Files;
}
")
