// How much of a file's code parsed without an error.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace lifecycle {

struct FunctionCount {
  uint32_t Total = 0;
  uint32_t ReadWhole = 0;

  uint32_t broken() const { return Total - ReadWhole; }
};

template <typename Io> void fields(Io &A, FunctionCount &C) {
  A(C.Total, C.ReadWhole);
}

/// Keyed by the path of the file that defines the functions.
using FunctionCounts = std::map<std::string, FunctionCount, std::less<>>;

} // namespace lifecycle
