#include "driver/ResultCache.h"

namespace lifecycle {

ResultCache::ResultCache(const ProgramIndex &Index, TextSource TextOf,
                         CachedResults Given)
    : Program(Index, TextOf), Earlier(std::move(Given)),
      Moved(Earlier.Lookups.size()) {
  Current.Outline = Program.outline();
  if (Current.Outline == Earlier.Outline)
    for (CachedSubject &Next : Earlier.OfSubjects)
      BySubject[Next.Subject] = &Next;
}

uint32_t ResultCache::ask(const Lookup &Asked) {
  const auto [Entry, IsNew] = Positions.try_emplace(Asked, Positions.size());
  if (IsNew)
    Current.Lookups.emplace_back(Asked, Program.to(Asked));
  return Entry->second;
}

std::optional<SubjectResult> ResultCache::reuse(const Subject &Judged) {
  const auto Found = BySubject.extract(Program.identify(Judged));
  if (Found.empty())
    return std::nullopt;
  CachedSubject &Old = *Found.mapped();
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
  return Current.OfSubjects.emplace_back(std::move(Old)).Given;
}

void ResultCache::record(const Subject &Judged, SubjectResult Given,
                         llvm::ArrayRef<Lookup> Basis) {
  CachedSubject New{Program.identify(Judged), {}, std::move(Given)};
  for (const Lookup &Asked : Basis)
    New.Basis.push_back(ask(Asked));
  Current.OfSubjects.push_back(std::move(New));
}

} // namespace lifecycle
