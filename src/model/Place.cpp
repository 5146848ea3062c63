#include "model/Place.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

/// A fault is reported at the nearest owner, so longer paths add only cost.
constexpr unsigned DeepestPath = 7;

bool Place::isWithin(const Place *Other) const {
  return this == Other || (Parent && Parent->isWithin(Other));
}

const Place *Place::topMember() const {
  return Depth > 1 ? Parent->topMember() : this;
}

std::string Place::name() const {
  std::string Path = Parent ? Parent->name() : "";
  if (Step.empty() || !(llvm::isAlpha(Step.front()) || Step.front() == '_'))
    return Path;
  return Path + (Path.empty() ? "" : ".") + Step.str();
}

Place *Heap::newRoot(Place::Origin Origin, const Type *Declared,
                     StringRef Name) {
  Place &New = Places.emplace_back();
  New.RootOrigin = Origin;
  New.Borrowed = Origin == Place::External || Origin == Place::Global;
  New.Declared = Declared;
  New.Step = Name;
  return &New;
}

/// A list or a tree is followed to its second node.
bool Heap::isRecursive(const Place &Parent, StringRef Step,
                       const Type *Declared) const {
  const auto ClassOf = [&](const Type *T) {
    while (T && !T->Class)
      T = Libraries.content(T);
    return T ? T->Class.Id : 0;
  };
  const uint64_t Id = ClassOf(Declared);
  unsigned Before = 0;
  for (const Place *P = &Parent; P && Id != 0; P = P->Parent)
    Before += P->Step != AnyElement && ClassOf(P->Declared) == Id;
  return Before >= 2 && Step != AnyElement;
}

Place *Heap::child(Place *Parent, StringRef Step, const Type *Declared) {
  Parent = Parent->current();
  if (Place *Known = Parent->Children.lookup(Step)) {
    Known = Known->current();
    Known->Declared = Known->Declared ? Known->Declared : Declared;
    return Known;
  }
  if (Parent->Depth == DeepestPath || isRecursive(*Parent, Step, Declared))
    return nullptr;
  Place &New = Places.emplace_back();
  New.Parent = Parent;
  New.Step = Step;
  New.Depth = Parent->Depth + 1;
  New.Declared = Declared;
  return Parent->Children[Step] = &New;
}

template <typename List> static void addAll(List &To, const List &From) {
  for (const auto &Item : From)
    addOnce(To, Item);
}

void Heap::merge(Place *From, Place *Into) {
  From = From->current();
  Into = Into->current();
  if (From->isWithin(Into) || Into->isWithin(From))
    return;
  From->MergedInto = Into;
  addAll(Into->PointsTo, From->PointsTo);
  addAll(Into->Callables, From->Callables);
  addAll(Into->Constants, From->Constants);
  addAll(Into->Constructed, From->Constructed);
  addAll(Into->Adopted, From->Adopted);
  Into->Initial = Into->Initial ? Into->Initial : From->Initial;
  Into->Source = Into->Source ? Into->Source : From->Source;
  Into->Maker = Into->Maker ? Into->Maker : From->Maker;
  Into->Borrowed |= From->Borrowed;
  Into->Created |= From->Created;
  Into->IsHandle |= From->IsHandle;
  Into->Shared |= From->Shared;
  Into->Linked |= From->Linked;
  for (const auto &[Step, Part] : From->Children)
    if (Part->current() == Part)
      if (Place *Counterpart = child(Into, Step, Part->Declared))
        merge(Part, Counterpart);
}

bool Heap::isOwned(const Place *P) const {
  for (; P->Parent; P = P->Parent) {
    if (P->Created)
      continue;
    const Wrapper *Holder = Libraries.wrapper(P->Declared);
    if (!P->Declared || P->Declared->isIndirect() ||
        (Holder &&
         (Holder->Holds == Wrapper::Shared || Holder->Holds == Wrapper::Weak ||
          Holder->Holds == Wrapper::View)))
      return false;
  }
  return P->origin() != Place::External;
}

} // namespace lifecycle
