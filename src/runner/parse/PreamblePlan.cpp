#include "runner/parse/PreamblePlan.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include <numeric>

namespace lifecycle {

/// A tier must save the parsing of this many bytes to be worth its overhead.
constexpr uint64_t LeastSaving = 8'000;
constexpr unsigned MostTiers = 8;

namespace {

class Planner {
public:
  explicit Planner(llvm::ArrayRef<Includes> Sources);

  /// Moves members of \p Below that share many more headers to higher tiers.
  void divide(Tier &Below, const llvm::BitVector &Covered,
              unsigned Height) const;

private:
  struct Cluster {
    std::vector<size_t> Members;
    llvm::BitVector Shared;
    uint64_t Saving = 0;
  };

  Cluster clusterAround(unsigned Header, llvm::ArrayRef<size_t> Among,
                        const llvm::BitVector &Covered) const;
  std::string prefixOf(const Cluster &Chosen) const;

  llvm::ArrayRef<Includes> Sources;
  llvm::StringMap<unsigned> Numbers;
  std::vector<uint64_t> Sizes;
  /// The headers of each source.
  std::vector<llvm::BitVector> Included;
};

} // namespace

Planner::Planner(llvm::ArrayRef<Includes> Sources) : Sources(Sources) {
  for (const Includes &Next : Sources)
    for (const ScannedHeader &Header : Next.OfProject)
      if (Numbers.try_emplace(Header.Path, Sizes.size()).second)
        Sizes.push_back(Header.Size);
  for (const Includes &Next : Sources) {
    Included.emplace_back(Sizes.size());
    for (const ScannedHeader &Header : Next.OfProject)
      Included.back().set(Numbers.lookup(Header.Path));
  }
}

Planner::Cluster Planner::clusterAround(unsigned Header,
                                        llvm::ArrayRef<size_t> Among,
                                        const llvm::BitVector &Covered) const {
  Cluster Found{{}, llvm::BitVector(Sizes.size(), true)};
  for (const size_t Source : Among) {
    if (Included[Source].test(Header)) {
      Found.Members.push_back(Source);
      Found.Shared &= Included[Source];
    }
  }
  Found.Shared.reset(Covered);
  for (const unsigned Next : Found.Shared.set_bits())
    Found.Saving += Sizes[Next] * (Found.Members.size() - 1);
  return Found;
}

std::string Planner::prefixOf(const Cluster &Chosen) const {
  std::string Text;
  for (const ScannedHeader &Header : Sources[Chosen.Members.front()].OfProject)
    if (Chosen.Shared.test(Numbers.lookup(Header.Path)))
      Text += "#include \"" + Header.Path + "\"\n";
  return Text;
}

void Planner::divide(Tier &Below, const llvm::BitVector &Covered,
                     unsigned Height) const {
  while (Height < MostTiers) {
    llvm::BitVector Candidates(Sizes.size());
    for (const size_t Source : Below.Members)
      Candidates |= Included[Source];
    Cluster Best;
    for (const unsigned Header : Candidates.reset(Covered).set_bits())
      if (Cluster Next = clusterAround(Header, Below.Members, Covered);
          Next.Saving > Best.Saving)
        Best = std::move(Next);
    if (Best.Saving < LeastSaving)
      return;
    llvm::erase_if(Below.Members, [&](size_t Source) {
      return llvm::is_contained(Best.Members, Source);
    });
    Below.Above.push_back({prefixOf(Best), Best.Members, {}});
    divide(Below.Above.back(), Best.Shared |= Covered, Height + 1);
  }
}

static std::string includeSharedLibraries(llvm::ArrayRef<Includes> Sources,
                                          size_t LeastUsers) {
  llvm::MapVector<llvm::StringRef, unsigned> Users;
  for (const Includes &Next : Sources)
    for (const std::string &Header : Next.OfLibraries)
      ++Users[Header];
  std::string Text;
  for (const auto &[Header, Count] : Users)
    if (Count >= LeastUsers)
      Text += ("#if __has_include(<" + Header + ">)\n#include <" + Header +
               ">\n#endif\n")
                  .str();
  return Text;
}

Tier planTiers(llvm::ArrayRef<Includes> Sources, size_t LeastUsers) {
  Tier Lowest{includeSharedLibraries(Sources, LeastUsers),
              std::vector<size_t>(Sources.size()),
              {}};
  std::iota(Lowest.Members.begin(), Lowest.Members.end(), 0);
  Planner(Sources).divide(Lowest, {}, 1);
  return Lowest;
}

} // namespace lifecycle
