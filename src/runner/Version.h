// Defined by a source file that cmake/WriteVersion.cmake generates.
#pragma once

namespace lifecycle {

const char *toolVersion();
const char *llvmVersion();
/// A hash of the tool's sources and built-in catalogs.
const char *sourceFingerprint();
/// A hash of the sources that determine a file's facts and their cache format.
const char *extractorFingerprint();

} // namespace lifecycle
