// The files of a project that has not been configured.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace lifecycle {

/// All paths are absolute, and each list is sorted.
struct Checkout {
  /// Skips hidden directories, and does not follow symlinks to directories.
  static llvm::Expected<Checkout> read(llvm::StringRef Root);

  std::string Root;
  /// The files that Git does not ignore.
  std::vector<std::string> Files;
  /// The files that Git ignores, or that lie in a build directory. A header
  /// among them has been generated, or is a library that the build fetched.
  std::vector<std::string> Generated;
};

} // namespace lifecycle
