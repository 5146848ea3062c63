#include "model/Reach.h"

namespace lifecycle {

const Place *lastMember(const Place &P, const Place *Top) {
  for (const Place *Part = &P; Part && Part != Top; Part = Part->Parent)
    if (Part->Via.Kind == Selector::Member && !Part->Via.Name.empty())
      return Part;
  return nullptr;
}

const Reach::Links &Reach::linksUnder(const Place &Given) {
  const auto [Entry, IsNew] = Known.try_emplace(&Given);
  PlaceSet Seen;
  if (IsNew)
    Seen.insert(&Given);
  for (size_t I = 0; I < Seen.size(); ++I) {
    const Place *Next = Seen[I];
    for (Place *Referred : Next->PointsTo) {
      Entry->second.emplace_back(Referred->representative(), Next);
      Seen.insert(Referred->representative());
    }
    for (Place *Part : llvm::make_second_range(Next->Children))
      if (Part->representative()->Linked)
        Seen.insert(Part->representative());
  }
  return Entry->second;
}

PlaceSet Reach::objectsFrom(const Place &Given) {
  PlaceSet Found;
  Found.insert(&Given);
  for (const Place *Object : llvm::make_first_range(linksUnder(Given)))
    Found.insert(Object);
  return Found;
}

PlaceSet Reach::placesFrom(const Place &Given) {
  PlaceSet Found = objectsFrom(Given);
  for (size_t I = 0; I < Found.size(); ++I)
    for (Place *Part : llvm::make_second_range(Found[I]->Children))
      if (Part->representative()->Parent == Found[I])
        Found.insert(Part->representative());
  return Found;
}

llvm::SmallVector<Route, 1> Reach::routes(const Place &Given,
                                          const Place &Target) {
  llvm::SmallVector<Route, 1> Found;
  if (Target.isWithin(&Given))
    Found.push_back({lastMember(Target, &Given), &Given});
  if (!Given.Linked && Given.PointsTo.empty())
    return Found;
  for (const auto &[Object, Link] : linksUnder(Given)) {
    if (!Target.isWithin(Object))
      continue;
    const Place *Member = lastMember(Target, Object);
    Found.push_back({Member ? Member : lastMember(*Link, &Given), Object});
  }
  return Found;
}

} // namespace lifecycle
