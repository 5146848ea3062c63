// Defined by a source file that cmake/WriteVersion.cmake generates.
#pragma once

namespace lifecycle {

const char *toolVersion();
const char *llvmVersion();
/// A hash of the tool's sources and built-in catalogs.
const char *sourceFingerprint();

} // namespace lifecycle
