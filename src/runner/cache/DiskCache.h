// A directory of cache entries with a size limit.

#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <mutex>

namespace lifecycle {

inline constexpr llvm::StringLiteral DefaultCacheName = ".lifecycle-tidy-cache";

/// Each bucket is a directory, and each entry is a file in it that is written
/// atomically. So runs can share a cache, and caches can be merged by copying.
/// Safe to use from many threads.
class DiskCache {
public:
  /// The entries for different versions of one item share a key.
  struct Slot {
    std::string Bucket;
    std::string Key;
    /// How many versions are kept.
    size_t States = 1;
  };

  DiskCache(std::string Directory, uint64_t MostBytes)
      : Directory(std::move(Directory)), MostBytes(MostBytes) {}
  /// Evicts the least recently used entries if the cache has grown too large.
  ~DiskCache();

  /// Calls \p Takes on each intact entry, last used first, until it accepts.
  void find(const Slot &Where, llvm::function_ref<bool(llvm::StringRef)> Takes);
  llvm::Error add(const Slot &Where, llvm::StringRef Entry);

private:
  void makeRoom(const std::string &Home, llvm::StringRef Prefix, size_t States);

  std::string Directory;
  uint64_t MostBytes;
  std::mutex Guard;
  /// The entries that this run has used or added.
  llvm::StringSet<> Used;
  bool HasGrown = false;
};

} // namespace lifecycle
