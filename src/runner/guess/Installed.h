// The headers, functions and libraries that this system has.
#pragma once

#include "runner/guess/DirectoryListings.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <string>
#include <vector>

namespace lifecycle {

/// A library, as its pkg-config file describes it.
struct Package {
  std::string Name;
  /// Omits the directories that the compiler searches by default.
  std::vector<std::string> IncludeDirectories;
  /// Each is a complete -D flag.
  std::vector<std::string> Definitions;
  std::vector<std::string> Requires;
};

/// \p Directory is the directory of the .pc file.
Package parsePackage(llvm::StringRef Name, llvm::StringRef Text,
                     llvm::StringRef Directory);

class Installed {
public:
  /// Reads the .pc files directly. Running pkg-config for each library would
  /// take longer than parsing a small project.
  Installed();

  /// Returns the path of \p Header on the default include path, or "".
  std::string findHeader(llvm::StringRef Header) const;
  /// The packages that put \p Header on the include path.
  std::vector<const Package *> providersOf(llvm::StringRef Header) const;
  /// Returns null if there is no such package.
  const Package *findPackage(llvm::StringRef Name) const;
  /// Whether the system has what a configure script would call \p Feature:
  /// SYS_EPOLL_H, ACCEPT4, LIBSSL or ALSA.
  bool has(llvm::StringRef Feature) const;

private:
  bool hasHeaderFor(llvm::StringRef Prefix, llvm::StringRef Words) const;

  std::vector<std::string> SearchPath;
  /// Sorted by name.
  std::vector<Package> Packages;
  mutable DirectoryListings Directories;
};

} // namespace lifecycle
