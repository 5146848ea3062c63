// Values as keys, for memoising what was done with them.
#pragma once

#include "memory/Value.h"
#include <unordered_map>

namespace lifecycle {

using Key = llvm::SmallVector<uintptr_t, 24>;
struct KeyHash {
  size_t operator()(const Key &Parts) const {
    return llvm::hash_combine_range(Parts.data(), Parts.data() + Parts.size());
  }
};

template <typename T> using KeyMap = std::unordered_map<Key, T, KeyHash>;

void appendKey(const Value &V, Key &To);
void appendKey(const Values &List, Key &To);

} // namespace lifecycle
