// Looks for many files in many directories, with few system calls.
#pragma once

#include "llvm/ADT/StringSet.h"
#include <optional>

namespace lifecycle {

/// Lists each directory once, which rules out most names without a stat().
class DirectoryListings {
public:
  /// Whether \p Name, a path relative to \p Directory, is a regular file.
  bool hasFile(llvm::StringRef Directory, llvm::StringRef Name);

private:
  /// Is nullopt for a directory that cannot be listed. The names are in lower
  /// case, because the file system may ignore case.
  using Listing = std::optional<llvm::StringSet<>>;

  const Listing &listingOf(llvm::StringRef Directory);

  llvm::StringMap<Listing> Listings;
};

} // namespace lifecycle
