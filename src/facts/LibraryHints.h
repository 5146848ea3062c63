// The little of the catalogs that shapes a file's facts.
#pragma once

#include <string>
#include <vector>

namespace lifecycle {

struct LibraryHints {
  /// Names that begin like this are library code, wherever their headers lie.
  std::vector<std::string> Prefixes;
  /// The macros by which catalog entries tell a library's versions apart.
  std::vector<std::string> VersionMacros;
  /// The macros that a library defines for GCC, and fails to for Clang.
  std::vector<std::string> GccOnlyMacros;
  /// Headers below these are the project's, though it finds them as system
  /// headers.
  std::vector<std::string> OwnDirectories;

  bool operator==(const LibraryHints &) const = default;
};

} // namespace lifecycle
