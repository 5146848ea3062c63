#include "model/Reach.h"

namespace lifecycle {

const AccessPath *lastMember(const AccessPath &P, const AccessPath *Top) {
  for (const AccessPath *Part = &P; Part && Part != Top; Part = Part->Parent)
    if (Part->Via.Kind == Selector::Member && !Part->Via.Name.empty())
      return Part;
  return nullptr;
}

const Reach::Links &Reach::linksUnder(const AccessPath &Given) {
  const auto [Entry, IsNew] = Known.try_emplace(&Given);
  AccessPathSet Seen;
  if (IsNew)
    Seen.insert(&Given);
  for (size_t I = 0; I < Seen.size(); ++I) {
    const AccessPath *Next = Seen[I];
    for (AccessPath *Referred : Next->PointsTo) {
      Entry->second.emplace_back(Referred->representative(), Next);
      Seen.insert(Referred->representative());
    }
    for (AccessPath *Part : llvm::make_second_range(Next->Children))
      if (Part->representative()->Linked)
        Seen.insert(Part->representative());
  }
  return Entry->second;
}

AccessPathSet Reach::objectsFrom(const AccessPath &Given) {
  AccessPathSet Found;
  Found.insert(&Given);
  for (const AccessPath *Object : llvm::make_first_range(linksUnder(Given)))
    Found.insert(Object);
  return Found;
}

AccessPathSet Reach::placesFrom(const AccessPath &Given) {
  AccessPathSet Found = objectsFrom(Given);
  for (size_t I = 0; I < Found.size(); ++I)
    for (AccessPath *Part : llvm::make_second_range(Found[I]->Children))
      if (Part->representative()->Parent == Found[I])
        Found.insert(Part->representative());
  return Found;
}

llvm::SmallVector<Route, 1> Reach::routes(const AccessPath &Given,
                                          const AccessPath &Target) {
  llvm::SmallVector<Route, 1> Found;
  if (Target.isWithin(&Given))
    Found.push_back({lastMember(Target, &Given), &Given});
  if (!Given.Linked && Given.PointsTo.empty())
    return Found;
  for (const auto &[Object, Link] : linksUnder(Given)) {
    if (!Target.isWithin(Object))
      continue;
    const AccessPath *Member = lastMember(Target, Object);
    Found.push_back({Member ? Member : lastMember(*Link, &Given), Object});
  }
  return Found;
}

} // namespace lifecycle
