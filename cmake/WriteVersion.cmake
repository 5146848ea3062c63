# Script: writes OUTPUT, which defines what src/runner/Version.h declares.
set(hashes "")
foreach(path IN LISTS SOURCES)
  file(SHA1 "${path}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA1 fingerprint "${VERSION}${hashes}")
file(WRITE "${OUTPUT}" "#include \"runner/Version.h\"

const char *lifecycle::toolVersion() { return \"${VERSION}\"; }
const char *lifecycle::llvmVersion() { return \"${LLVM}\"; }
const char *lifecycle::sourceFingerprint() { return \"${fingerprint}\"; }
")
