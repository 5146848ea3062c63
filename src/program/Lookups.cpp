#include "program/Lookups.h"

#include "llvm/ADT/Hashing.h"
#include <utility>

namespace lifecycle {

static thread_local LookupLog *Innermost = nullptr;

LookupLog::LookupLog() : Outer(std::exchange(Innermost, this)) {}

LookupLog::~LookupLog() { Innermost = Outer; }

void LookupLog::note(Lookup::Form Kind, uint64_t Id, llvm::StringRef Scope,
                     llvm::StringRef Name) {
  if (!Innermost)
    return;
  const bool IsOfSymbol = Kind <= Lookup::Callers;
  // Symbols are hashes already, though related ones differ in their low bits.
  const uint64_t Hash =
      IsOfSymbol ? Id ^ (uint64_t{Kind} << 56U)
                 : uint64_t{llvm::hash_combine(Kind, Id, Scope, Name)};
  if (Innermost->Hashes.insert(Hash & (~uint64_t{0} >> 1U)).second)
    Innermost->Made.push_back({Kind, Id, Scope.str(), Name.str()});
}

} // namespace lifecycle
