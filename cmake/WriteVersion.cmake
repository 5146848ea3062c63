# Script: writes OUTPUT, which defines what src/runner/Version.h declares.
function(hash_files result)
  set(hashes "")
  foreach(path IN LISTS ARGN)
    file(SHA1 "${path}" hash)
    string(APPEND hashes "${hash}")
  endforeach()
  string(SHA1 fingerprint "${VERSION}${hashes}")
  set(${result} "${fingerprint}" PARENT_SCOPE)
endfunction()

hash_files(of_all ${SOURCES})
hash_files(of_extractor ${EXTRACTOR_SOURCES})
file(WRITE "${OUTPUT}" "#include \"runner/Version.h\"

const char *lifecycle::toolVersion() { return \"${VERSION}\"; }
const char *lifecycle::llvmVersion() { return \"${LLVM}\"; }
const char *lifecycle::sourceFingerprint() { return \"${of_all}\"; }
const char *lifecycle::extractorFingerprint() { return \"${of_extractor}\"; }
")
