// Defined by a source file that cmake/WriteVersion.cmake generates.
#pragma once

namespace lifecycle {

const char *toolVersion();
const char *llvmVersion();
/// A hash of the tool's sources and built-in catalogs.
const char *sourceFingerprint();
/// A hash of those that shape a file's facts, and their form in the cache.
const char *extractorFingerprint();

} // namespace lifecycle
