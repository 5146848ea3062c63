# Script: writes OUTPUT, a source file that defines lifecycle::FUNCTION(). That returns the name
# and the text of each file that matches PATTERN. HEADER declares it.
file(GLOB files "${PATTERN}")
set(entries "")
foreach(path IN LISTS files)
  file(READ "${path}" text)
  cmake_path(GET path FILENAME name)
  string(APPEND entries "      {R\"embedded(${text})embedded\", \"${name}\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"

llvm::ArrayRef<llvm::MemoryBufferRef> lifecycle::${FUNCTION}() {
  static const llvm::MemoryBufferRef Files[] = {
${entries}  };
  return Files;
}
")
