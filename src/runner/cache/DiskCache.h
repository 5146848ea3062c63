// A directory of entries that stays within a size.

#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <mutex>

namespace lifecycle {

inline constexpr llvm::StringLiteral DefaultCacheName = ".lifecycle-tidy-cache";

/// Each bucket is a directory, and each entry a file there, which is written
/// whole or not at all. So runs can share them, and they merge by copying.
/// Safe to use from many threads.
class DiskCache {
public:
  /// Entries that stand for states of one thing have one key.
  struct Slot {
    std::string Bucket;
    std::string Key;
    /// How many states are kept.
    size_t States = 1;
  };

  DiskCache(std::string Directory, uint64_t MostBytes)
      : Directory(std::move(Directory)), MostBytes(MostBytes) {}
  /// If it has grown too large, drops what was used longest ago.
  ~DiskCache();

  /// Offers the intact entries, the last used first, until one is taken.
  void find(const Slot &Where, llvm::function_ref<bool(llvm::StringRef)> Takes);
  llvm::Error add(const Slot &Where, llvm::StringRef Entry);

private:
  void makeRoom(const std::string &Home, llvm::StringRef Prefix, size_t States);

  std::string Directory;
  uint64_t MostBytes;
  std::mutex Guard;
  /// The entries that this run has taken or added.
  llvm::StringSet<> Used;
  bool HasGrown = false;
};

} // namespace lifecycle
