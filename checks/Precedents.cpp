#include "checks/Precedents.h"

namespace lifecycle {

Appeal::Appeal(const ProgramIndex &Index, TextSource TextOf, Precedents Given)
    : Program(Index, TextOf), Earlier(std::move(Given)),
      Moved(Earlier.Lookups.size()) {
  Current.Outline = Program.outline();
  if (Current.Outline == Earlier.Outline)
    for (Precedent &Next : Earlier.OfSubjects)
      BySubject[Next.Subject] = &Next;
}

uint32_t Appeal::ask(const Lookup &Asked) {
  const auto [Entry, IsNew] = Positions.try_emplace(Asked, Positions.size());
  if (IsNew)
    Current.Lookups.emplace_back(Asked, Program.to(Asked));
  return Entry->second;
}

std::optional<Ruling> Appeal::uphold(const Subject &Judged) {
  const auto Found = BySubject.extract(Program.identify(Judged));
  if (Found.empty())
    return std::nullopt;
  Precedent &Old = *Found.mapped();
  for (uint32_t &Position : Old.Basis) {
    if (Position >= Moved.size())
      return std::nullopt;
    const auto &[Asked, Answer] = Earlier.Lookups[Position];
    std::optional<uint32_t> &Now = Moved[Position];
    Position = Now ? *Now : Now.emplace(ask(Asked));
    if (Current.Lookups[Position].second != Answer)
      return std::nullopt;
  }
  ++Current.Upheld;
  return Current.OfSubjects.emplace_back(std::move(Old)).Given;
}

void Appeal::record(const Subject &Judged, Ruling Given,
                    llvm::ArrayRef<Lookup> Basis) {
  Precedent New{Program.identify(Judged), {}, std::move(Given)};
  for (const Lookup &Asked : Basis)
    New.Basis.push_back(ask(Asked));
  Current.OfSubjects.push_back(std::move(New));
}

} // namespace lifecycle
