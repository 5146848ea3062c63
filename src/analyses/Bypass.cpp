#include "analyses/Bypass.h"

namespace lifecycle {

void Bypass::add(const Bypass &Other) {
  Changed.set_union(Other.Changed);
  IsBarred |= Other.IsBarred;
  Sleeps |= Other.Sleeps;
  Jumps |= Other.Jumps;
  Unwinds |= Other.Unwinds;
}

Bypass Bypasses::of(const Event &Done) const {
  const auto Does = [&](Activity Wanted) { return hasAny(Done.Does, Wanted); };
  Bypass Found;
  Found.Sleeps = Does(Effect::Block | Effect::Wait);
  const Place *P = Done.Where ? Done.Where->representative() : nullptr;
  if (!P)
    return Found;
  const bool Overwrites = P == R.Handle && Does(Deed::Write) && !Done.Call;
  const bool Frees = Does(Deed::Destroy) && R.Handle->isWithin(P);
  Found.IsBarred = Relevant.isOnHandle(Done) || Overwrites || Frees;
  if (Does(Deed::Write | Deed::Escape))
    for (const Place *Guard : Relevant.guardPlaces())
      if (Guard == P ? P != R.Handle
                     : !P->isMemberOrGlobal() && Guard->isWithin(P))
        Found.Changed.insert(Guard);
  return Found;
}

Bypass Bypasses::of(const Region &Code) {
  if (const auto [Entry, IsNew] = Known.try_emplace(&Code); !IsNew)
    return Entry->second;
  Bypass Found = of(Code.Items);
  Found.Jumps &= Code.Kind == Region::Branch || Code.Kind == Region::Loop;
  return Known[&Code] = Found;
}

Bypass Bypasses::of(llvm::ArrayRef<Item> Code) {
  llvm::SmallDenseSet<uintptr_t> Labels;
  for (const Item &Next : Code)
    if (Next.Flow && Next.Flow->Kind == Control::Label)
      Labels.insert(Next.Flow->Name);

  Bypass Found;
  for (const Item &Next : Code) {
    if (!Next.Flow) {
      Found.add(Next.What ? of(*Next.What) : of(*Next.Nested));
      continue;
    }
    switch (Next.Flow->Kind) {
    case Control::Bind:
      if (Relevant.isGuard(Next.Flow->Target->variable()))
        Found.Changed.insert(Next.Flow->Target->variable());
      break;
    case Control::Goto:
      Found.Jumps |= !Labels.contains(Next.Flow->Name);
      break;
    case Control::Return:
    case Control::Break:
    case Control::Continue:
      Found.Jumps = true;
      break;
    case Control::Throw:
    case Control::Halt:
      Found.Unwinds = true;
      break;
    default:
      break;
    }
  }
  return Found;
}

} // namespace lifecycle
