// The headers, functions and libraries that this system has.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <string>
#include <vector>

namespace lifecycle {

/// A library, as its file for pkg-config describes it.
struct Package {
  std::string Name;
  /// Without those that the compiler searches anyway.
  std::vector<std::string> IncludeDirectories;
  /// Each with its -D.
  std::vector<std::string> Definitions;
  std::vector<std::string> Requires;
};

/// \p Directory is where the file lies.
Package parsePackage(llvm::StringRef Name, llvm::StringRef Text,
                     llvm::StringRef Directory);

class Installed {
public:
  /// Reads the files that pkg-config would. To run it for each library would
  /// take longer than to parse a small project.
  Installed();

  /// The path at which the compiler finds \p Header by itself, or else empty.
  std::string findHeader(llvm::StringRef Header) const;
  /// The packages that put \p Header on the include path.
  std::vector<const Package *> providersOf(llvm::StringRef Header) const;
  /// Null if there is none.
  const Package *findPackage(llvm::StringRef Name) const;
  /// Whether the system has what a configure script would call \p Feature:
  /// SYS_EPOLL_H, ACCEPT4, LIBSSL or ALSA.
  bool has(llvm::StringRef Feature) const;

private:
  bool hasHeaderFor(llvm::StringRef Prefix, llvm::StringRef Words) const;

  std::vector<std::string> SearchPath;
  /// Sorted by name.
  std::vector<Package> Packages;
};

} // namespace lifecycle
