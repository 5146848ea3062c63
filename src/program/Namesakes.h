// The definitions that share a symbol, as one database can hold many programs.

#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

template <typename T> class Namesakes {
public:
  /// Definitions must be added in the order of their locations.
  void add(const T &New) {
    Definitions.push_back(&New);
    const auto After = llvm::partition_point(ByDeclaration, [&](const T *Old) {
      return symbolOf(*Old).DeclaredIn <= symbolOf(New).DeclaredIn;
    });
    ByDeclaration.insert(After, &New);
  }

  llvm::ArrayRef<const T *> all() const { return Definitions; }

  /// Prefers a definition declared in the same file as \p Wanted, then the one
  /// nearest to \p From in the source tree. Returns null for a tie.
  const T *choose(const Symbol &Wanted, StringRef From) const {
    if (Definitions.size() == 1 && !Wanted.Internal)
      return Definitions.front();
    const auto First = llvm::partition_point(ByDeclaration, [&](const T *Next) {
      return symbolOf(*Next).DeclaredIn < Wanted.DeclaredIn;
    });
    const auto End = llvm::partition_point(ByDeclaration, [&](const T *Next) {
      return symbolOf(*Next).DeclaredIn <= Wanted.DeclaredIn;
    });
    if (First != End)
      return nearest({First, End}, From);
    return Wanted.Internal ? nullptr : nearest(Definitions, From);
  }

private:
  static size_t sharedComponents(StringRef A, StringRef B) {
    namespace path = llvm::sys::path;
    size_t Count = 0;
    for (auto I = path::begin(A), J = path::begin(B);
         I != path::end(A) && J != path::end(B) && *I == *J; ++I, ++J)
      ++Count;
    return Count;
  }

  /// The files of a directory sort together, so the nearest, and any that ties
  /// with it, are within two positions of where \p From would be inserted.
  static const T *nearest(llvm::ArrayRef<const T *> Sorted, StringRef From) {
    if (Sorted.size() == 1)
      return Sorted.front();
    const size_t Middle =
        llvm::partition_point(
            Sorted, [&](const T *Next) { return Next->At.File < From; }) -
        Sorted.begin();
    const T *Best = nullptr;
    size_t BestRank = 0;
    for (const T *Candidate :
         Sorted.drop_front(std::max<size_t>(Middle, 2) - 2).take_front(4)) {
      const size_t Rank = sharedComponents(Candidate->At.File, From) + 1;
      if (Rank >= BestRank)
        Best = Rank > BestRank ? Candidate : nullptr;
      BestRank = std::max(BestRank, Rank);
    }
    return Best;
  }

  llvm::SmallVector<const T *, 1> Definitions;
  /// Sorted by the file that declares them, and then by location.
  llvm::SmallVector<const T *, 1> ByDeclaration;
};

} // namespace lifecycle
