#include "runner/project/Variants.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/xxhash.h"
#include <set>

namespace lifecycle {

using Flags = std::set<StringRef>;

static size_t differences(const Flags &Wanted, const Source &Listed) {
  const Flags Given(Listed.Work.Flags.begin(), Listed.Work.Flags.end());
  const size_t Shared = llvm::count_if(
      Given, [&](StringRef Flag) { return Wanted.contains(Flag); });
  return Wanted.size() + Given.size() - 2 * Shared;
}

std::vector<LinkOrder> findVariants(llvm::ArrayRef<Source> Sources) {
  LinkOrder AsListed;
  llvm::MapVector<StringRef, LinkOrder> Rivals;
  for (const Source &Next : Sources) {
    if (Next.Parsed.Errors.empty()) {
      AsListed.push_back(&Next);
      Rivals[Next.Work.File].push_back(&Next);
    }
  }
  Rivals.remove_if([](const auto &OfFile) {
    return llvm::all_of(OfFile.second, [&](const Source *S) {
      return S->Parsed.Facts == OfFile.second.front()->Parsed.Facts;
    });
  });

  const auto FactsOf = [](const Source *S) {
    return std::pair(StringRef(S->Work.File), llvm::xxHash64(S->Parsed.Facts));
  };
  std::set<std::pair<StringRef, uint64_t>> Judged;
  for (const auto &OfFile : Rivals)
    Judged.insert(FactsOf(OfFile.second.front()));

  // Each entry that no variant covers yet starts a new one. For every other
  // file, that variant uses the entry with the most similar flags.
  std::vector<LinkOrder> Variants{AsListed};
  for (const Source *Leader : AsListed) {
    if (!Rivals.count(Leader->Work.File) || Judged.contains(FactsOf(Leader)))
      continue;
    const Flags Wanted(Leader->Work.Flags.begin(), Leader->Work.Flags.end());
    LinkOrder Order;
    for (const auto &OfFile : Rivals) {
      Order.push_back(*std::min_element(
          OfFile.second.begin(), OfFile.second.end(),
          [&](const Source *A, const Source *B) {
            return differences(Wanted, *A) < differences(Wanted, *B);
          }));
      Judged.insert(FactsOf(Order.back()));
    }
    llvm::copy_if(AsListed, std::back_inserter(Order),
                  [&](const Source *S) { return !Rivals.count(S->Work.File); });
    Variants.push_back(std::move(Order));
  }
  return Variants;
}

} // namespace lifecycle
