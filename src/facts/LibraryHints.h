// The few catalog settings that affect how a file's facts are extracted.
#pragma once

#include <string>
#include <vector>

namespace lifecycle {

struct LibraryHints {
  /// Names with these prefixes are library code, wherever their headers are.
  std::vector<std::string> Prefixes;
  /// The macros by which catalog entries tell a library's versions apart.
  std::vector<std::string> VersionMacros;
  /// The macros that a library defines under GCC but fails to under Clang.
  std::vector<std::string> GccOnlyMacros;
  /// Headers in these directories belong to the project, even if they are
  /// included as system headers.
  std::vector<std::string> OwnDirectories;

  bool operator==(const LibraryHints &) const = default;
};

} // namespace lifecycle
