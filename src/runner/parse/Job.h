#pragma once

#include <string>
#include <vector>

namespace lifecycle {

/// One translation unit to parse.
struct Job {
  std::string File;
  std::string Directory;
  /// The compiler and the flags that affect the parse, without the file name.
  std::vector<std::string> Flags;

  auto operator<=>(const Job &) const = default;
};

} // namespace lifecycle
