#include "driver/ResultCache.h"

namespace lifecycle {

ResultCache::ResultCache(const ProgramIndex &Index, TextSource TextOf,
                         CachedResults Given)
    : Program(Index, TextOf), Earlier(std::move(Given)),
      Moved(Earlier.Lookups.size()) {
  Current.Outline = Program.outline();
  if (Current.Outline == Earlier.Outline)
    for (CachedRoot &Next : Earlier.OfRoots)
      ByRoot[Next.Root] = &Next;
}

uint32_t ResultCache::ask(const Lookup &Asked) {
  const auto [Entry, IsNew] = Positions.try_emplace(Asked, Positions.size());
  if (IsNew)
    Current.Lookups.emplace_back(Asked, Program.to(Asked));
  return Entry->second;
}

std::optional<RootResult> ResultCache::reuse(const AnalysisRoot &Analyzed) {
  const auto Found = ByRoot.extract(Program.identify(Analyzed));
  if (Found.empty())
    return std::nullopt;
  CachedRoot &Old = *Found.mapped();
  for (uint32_t &Position : Old.Basis) {
    if (Position >= Moved.size())
      return std::nullopt;
    const auto &[Asked, Answer] = Earlier.Lookups[Position];
    std::optional<uint32_t> &Now = Moved[Position];
    Position = Now ? *Now : Now.emplace(ask(Asked));
    if (Current.Lookups[Position].second != Answer)
      return std::nullopt;
  }
  ++Current.Reused;
  return Current.OfRoots.emplace_back(std::move(Old)).Given;
}

void ResultCache::record(const AnalysisRoot &Analyzed, RootResult Given,
                         llvm::ArrayRef<Lookup> Basis) {
  CachedRoot New{Program.identify(Analyzed), {}, std::move(Given)};
  for (const Lookup &Asked : Basis)
    New.Basis.push_back(ask(Asked));
  Current.OfRoots.push_back(std::move(New));
}

} // namespace lifecycle
