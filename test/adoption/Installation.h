#pragma once

#include "support/Files.h"
#include "support/Process.h"
#include <filesystem>

namespace lifecycle::test {

/// Installs the build under test in \p Scratch, then moves it. Returns the new
/// prefix.
inline std::string installAndMove(const TemporaryDirectory &Scratch) {
  const std::string Prefix = Scratch.path("moved prefix");
  runChecked({"cmake", "--install", LIFECYCLE_BINARY_DIR, "--strip", "--prefix",
              Scratch.path("prefix")});
  std::filesystem::rename(Scratch.path("prefix"), Prefix);
  return Prefix;
}

} // namespace lifecycle::test
