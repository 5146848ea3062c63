// Hashes of facts, by their content alone.

#pragma once

#include "facts/Archive.h"
#include "facts/Fields.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/xxhash.h"
#include <utility>

namespace lifecycle {

/// Hashes the pointee of a pointer, not its address, and memoises that hash.
class Digester {
public:
  Digester() = default;
  /// Hashes each string as \p Map rewrites it.
  explicit Digester(StringMapper Map) : Map(Map) {}

  template <typename... Items> uint64_t of(const Items &...All) {
    const uint64_t Outer = std::exchange(Sum, 1);
    (*this)(All...);
    return std::exchange(Sum, Outer);
  }

  template <typename... Items> void operator()(const Items &...All) {
    (add(All), ...);
  }

private:
  /// Unlike llvm::hash_combine, this gives the same result in every process.
  void mix(uint64_t Value) {
    constexpr uint64_t LargeOdd = 0x9E3779B97F4A7C15;
    Sum = (Sum ^ Value) * LargeOdd;
    Sum ^= Sum >> 32U;
  }

  void add(StringRef Text) {
    if (Text.empty())
      return mix(0);
    mix(Map ? llvm::xxHash64(Map(Text)) : llvm::xxHash64(Text));
  }
  void add(const Function &F) {
    if (F.StoredDigest != 0)
      return mix(F.StoredDigest);
    fields(*this, const_cast<Function &>(F));
  }
  template <typename T> void add(const std::vector<T> &List) {
    add(llvm::ArrayRef<T>(List));
  }
  template <typename T> void add(llvm::ArrayRef<T> List) {
    mix(List.size());
    for (const T &Entry : List)
      add(Entry);
  }
  template <typename T> void add(const T *Record) {
    uint64_t Digest = Known.lookup(Record);
    if (Record && Digest == 0) {
      // Corrupt facts can contain a type that is its own argument.
      Known[Record] = 1;
      Digest = of(*Record);
      Known[Record] = Digest;
    }
    mix(Digest);
  }
  template <typename T> void add(const T &Item) {
    if constexpr (std::is_scalar_v<T>)
      mix(static_cast<uint64_t>(Item));
    else
      fields(*this, const_cast<T &>(Item));
  }

  StringMapper Map;
  uint64_t Sum = 0;
  llvm::DenseMap<const void *, uint64_t> Known;
};

} // namespace lifecycle
