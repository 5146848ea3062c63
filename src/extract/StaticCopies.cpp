#include "extract/StaticCopies.h"
#include "extract/SymbolTable.h"
#include "facts/Digest.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

namespace {

struct Copy {
  uint64_t Digest = 0;
  /// The symbols that its body names.
  std::vector<uint64_t> Uses;
};

using CopiesById = llvm::DenseMap<uint64_t, Copy>;

} // namespace

static CopiesById findCopies(const Unit &Facts, StringRef MainFile) {
  CopiesById Copies;
  Digester Hash;
  for (const Function &F : Facts.Functions) {
    if (!F.Self.Internal || F.Owner != 0 || F.At.File == MainFile ||
        (F.Kind != Function::Ordinary && F.Kind != Function::Lambda))
      continue;
    Copy &New = Copies[F.Self.Id];
    // Paths are left out, so that a checkout can move.
    forEachNode(F.Body, [&](const Node &N) {
      const Callee *Target = N.Target;
      New.Digest =
          Hash.of(New.Digest, N.Kind, N.Number, N.Name, N.Children.size(),
                  Target ? Target->QualifiedName : StringRef());
      if (Target)
        New.Uses.push_back(Target->Target.Id);
    });
  }
  return Copies;
}

/// Two copies with the same body still differ if the copies they call differ.
static uint64_t digestWithCallees(uint64_t Id, const CopiesById &Copies) {
  llvm::SmallSetVector<uint64_t, 8> Reached;
  Reached.insert(Id);
  uint64_t Sum = 0;
  for (size_t I = 0; I < Reached.size(); ++I) {
    if (const auto Next = Copies.find(Reached[I]); Next != Copies.end()) {
      Sum += Next->second.Digest;
      Reached.insert(Next->second.Uses.begin(), Next->second.Uses.end());
    }
  }
  return Sum;
}

void separateStaticCopies(Unit &Facts, StringRef MainFile) {
  const CopiesById Copies = findCopies(Facts, MainFile);
  llvm::DenseMap<uint64_t, uint64_t> Digests;
  for (const uint64_t Id : llvm::make_first_range(Copies))
    Digests[Id] = digestWithCallees(Id, Copies);
  const auto Rename = [&](Symbol &Name) {
    if (const auto Found = Digests.find(Name.Id); Found != Digests.end())
      Name = SymbolTable::derivedSymbol(Name, Found->second);
  };
  for (Function &F : Facts.Functions)
    Rename(F.Self);
  for (Callee &Called : Facts.Callees)
    Rename(Called.Target);
}

} // namespace lifecycle
