// In a clang-tidy of another major version, the plugin would load, match
// nothing and let the run pass. This stops it before any other code runs.
#include "clang/Basic/Version.h"
#include <cstdio>
#include <cstdlib>
#include <string_view>

__attribute__((constructor(101))) static void requireMatchingHost() {
  constexpr std::string_view Marker = "version ";
  constexpr int Decimal = 10;
  const std::string Host = clang::getClangFullVersion();
  const long Major = std::strtol(
      Host.c_str() + Host.find(Marker) + Marker.size(), nullptr, Decimal);
  if (Major == CLANG_VERSION_MAJOR)
    return;
  std::fprintf(stderr,
               "error: liblifecycle-tidy.so was built for LLVM %d, but was "
               "loaded by LLVM %ld; run clang-tidy-%d, or build the plugin "
               "with LLVM_VERSION=%ld\n",
               CLANG_VERSION_MAJOR, Major, CLANG_VERSION_MAJOR, Major);
  std::_Exit(EXIT_FAILURE);
}
