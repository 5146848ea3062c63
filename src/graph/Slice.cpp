#include "graph/Slice.h"

namespace lifecycle {

/// The values of any guards beyond this many are treated as unknown.
constexpr size_t MostGuards = 64;

bool isOneOfMany(const AccessPath &Handle) {
  return Handle.Via == AnyElement || Handle.Via.Kind == Selector::Key ||
         (Handle.Parent && isOneOfMany(*Handle.Parent));
}

Bindings::Bindings(const RootModel &Model) {
  for (const EntryPoint &T : Model.steps().all())
    collect(*T.Root, *T.Root, nullptr);
}

void Bindings::collect(const Region &Code, const Region &Function,
                       const Term *Under) {
  if (!Seen.insert(&Code).second)
    return;
  for (const Item &Next : Code.Items) {
    if (Next.Flow && Next.Flow->Kind == Control::Bind)
      ByVariable[Next.Flow->Target->variable()].push_back(
          {Next.Flow->Computed, Under, &Function});
    else if (Next.Flow && Next.Flow->Kind == Control::If)
      for (const Region *Side : Next.Flow->Sides)
        collect(*Side, Function, Next.Flow->Computed);
    else if (Next.Nested && Next.Nested->Kind == Region::Call)
      collect(*Next.Nested, *Next.Nested, nullptr);
    else if (Next.Nested)
      collect(*Next.Nested, Function, Under);
  }
}

llvm::ArrayRef<Bindings::Binding> Bindings::of(const void *Variable) const {
  const auto Found = ByVariable.find(Variable);
  if (Found == ByVariable.end())
    return {};
  return Found->second;
}

Slice::Slice(const Resource &R, const Bindings &Bound,
             llvm::ArrayRef<const EntryPoint *> Methods)
    : R(R), Bound(Bound) {
  for (const EntryPoint *Method : Methods) {
    addGuardsOfCalls(*Method->Root);
    ActsAtExit |= Method->Registration &&
                  Method->Registration->does(Effect::AtExit) &&
                  actsOnHandle(*Method->Root);
    // A start method's return value tells its caller whether it has failed.
    for (const Item &Call : Method->Root->Items)
      if (Call.Nested && Call.Nested->Called &&
          Method->Kind == EntryPoint::Method && actsOnHandle(*Call.Nested))
        addGuard({.Kind = Term::Variable, .Register = Call.Nested->Called});
  }
  // Add the nearest guards first, in case MostGuards is reached.
  for (size_t Done = 0; Done < Pending.size();) {
    const void *Guard = Pending[Done++];
    for (const Bindings::Binding &Source : Bound.of(Guard)) {
      addGuard(*Source.Computed);
      if (Source.Under)
        addGuard(*Source.Under);
      if (Source.InFunction->Called == Guard)
        addGuardsOf(*Source.InFunction);
    }
  }
}

bool Slice::anyItem(const Region &Code, Memo &Known,
                    llvm::function_ref<bool(const Item &)> Matches) {
  if (const auto [Entry, IsNew] = Known.try_emplace(&Code, false); !IsNew)
    return Entry->second;
  const bool Found = llvm::any_of(Code.Items, Matches);
  return Known[&Code] = Found;
}

bool Slice::isOnHandle(const Event &Done) const {
  return Done.Where && Done.Where->representative() == R.Handle &&
         !hasAny(Done.Does, Effect::Partial) &&
         hasAny(Done.Does, Effect::Start | Effect::Stop | Effect::Wait |
                               Effect::Detach | Effect::Close | Effect::Abort);
}

bool Slice::holdsErrorCode(const void *Variable, unsigned Depth) const {
  constexpr unsigned MostCopies = 3;
  const std::pair Key(Variable, Depth);
  if (const auto Known = CodeHolders.find(Key); Known != CodeHolders.end())
    return Known->second;
  const auto Yields = [&](const Step *Start) {
    return Start->What->Outcome == Variable &&
           Start->What->Rule->Handle.Kind == Operand::Out;
  };
  const auto Copies = [&](const Bindings::Binding &Source) {
    return dependsOnStart(*Source.Computed, Depth + 1);
  };
  const bool Holds =
      llvm::any_of(R.Starts, Yields) ||
      (Depth < MostCopies && llvm::any_of(Bound.of(Variable), Copies));
  return CodeHolders[Key] = Holds;
}

bool Slice::dependsOnStart(const Term &Value, unsigned Depth) const {
  if (Value.Kind == Term::Variable)
    return holdsErrorCode(Value.variable(), Depth);
  return llvm::any_of(Value.Reads,
                      [&](AccessPath *P) {
                        return holdsErrorCode(P->representative(), Depth);
                      }) ||
         llvm::any_of(Value.Parts, [&](const Term *Part) {
           return dependsOnStart(*Part, Depth);
         });
}

bool Slice::actsOnHandle(const Region &Code) {
  return anyItem(Code, Acts, [&](const Item &Next) {
    return Next.What ? isOnHandle(*Next.What)
                     : Next.Nested && actsOnHandle(*Next.Nested);
  });
}

bool Slice::starts(const Region &Code) {
  return actsOnHandle(Code) && anyItem(Code, Starts, [&](const Item &Next) {
           if (Next.What)
             return isOnHandle(*Next.What) &&
                    hasAny(Next.What->Does, Effect::Start) &&
                    Next.What->Resource == R.Type;
           return Next.Nested && Next.Nested->Kind < Region::Nested &&
                  starts(*Next.Nested);
         });
}

bool Slice::matters(const Region &Code) {
  return actsOnHandle(Code) || anyItem(Code, Matters, [&](const Item &Next) {
           if (Next.Flow)
             return Next.Flow->Kind == Control::Bind &&
                    isGuard(Next.Flow->Target->variable());
           if (Next.Nested)
             return matters(*Next.Nested);
           const AccessPath *P =
               Next.What->Where ? Next.What->Where->representative() : nullptr;
           return hasAny(Next.What->Does,
                         Effect::Block | Effect::Wait | Effect::AtExit) ||
                  (ActsAtExit && hasAny(Next.What->Does, Effect::Exit)) ||
                  (P == R.Handle &&
                   hasAny(Next.What->Does,
                          EventKind::Store | EventKind::GiveAway)) ||
                  (P &&
                   hasAny(Next.What->Does,
                          EventKind::Write | EventKind::Escape) &&
                   (isGuard(P) || P == R.Handle)) ||
                  (P && !P->Parent && P->inRoot() &&
                   hasAny(Next.What->Does, EventKind::Destroy));
         });
}

bool Slice::hasExit(const Region &Code) {
  return anyItem(Code, Exits, [&](const Item &Next) {
    if (Next.Flow)
      return Next.Flow->Kind >= Control::Return &&
             Next.Flow->Kind <= Control::Halt &&
             Next.Flow->Kind != Control::Label;
    if (Next.What)
      return hasAny(Next.What->Does, EventKind::Unseen);
    return Next.Nested->Kind == Region::Call ? neverReturns(*Next.Nested)
                                             : hasExit(*Next.Nested);
  });
}

bool Slice::neverReturns(const Region &Function) {
  return anyItem(Function, Halts, [&](const Item &Next) {
    if (Next.Guard)
      return false;
    if (Next.Flow)
      return Next.Flow->Kind == Control::Halt ||
             Next.Flow->Kind == Control::Throw;
    return Next.Nested && Next.Nested->Kind == Region::Call &&
           neverReturns(*Next.Nested);
  });
}

void CodeEffects::add(const CodeEffects &Other) {
  Changed.set_union(Other.Changed);
  AccessesHandle |= Other.AccessesHandle;
  Sleeps |= Other.Sleeps;
  Jumps |= Other.Jumps;
  Unwinds |= Other.Unwinds;
}

CodeEffects Slice::effectsOf(const Event &Done) const {
  const auto Does = [&](Activity Wanted) { return hasAny(Done.Does, Wanted); };
  CodeEffects Found;
  Found.Sleeps = Does(Effect::Block | Effect::Wait);
  const AccessPath *P = Done.Where ? Done.Where->representative() : nullptr;
  if (!P)
    return Found;
  const bool Overwrites = P == R.Handle && Does(EventKind::Write) && !Done.Call;
  const bool Frees = Does(EventKind::Destroy) && R.Handle->isWithin(P);
  Found.AccessesHandle = isOnHandle(Done) || Overwrites || Frees;
  if (Does(EventKind::Write | EventKind::Escape))
    for (const AccessPath *Guard : guardAccessPaths())
      if (Guard == P ? P != R.Handle
                     : !P->isMemberOrGlobal() && Guard->isWithin(P))
        Found.Changed.insert(Guard);
  return Found;
}

CodeEffects Slice::effectsOf(const Region &Code) {
  if (const auto [Entry, IsNew] = Effects.try_emplace(&Code); !IsNew)
    return Entry->second;
  CodeEffects Found = effectsOf(Code.Items);
  Found.Jumps &= Code.Kind == Region::Branch || Code.Kind == Region::Loop;
  return Effects[&Code] = Found;
}

CodeEffects Slice::effectsOf(llvm::ArrayRef<Item> Code) {
  llvm::SmallDenseSet<uintptr_t> Labels;
  for (const Item &Next : Code)
    if (Next.Flow && Next.Flow->Kind == Control::Label)
      Labels.insert(Next.Flow->Name);

  CodeEffects Found;
  for (const Item &Next : Code) {
    if (!Next.Flow) {
      Found.add(Next.What ? effectsOf(*Next.What) : effectsOf(*Next.Nested));
      continue;
    }
    switch (Next.Flow->Kind) {
    case Control::Bind:
      if (isGuard(Next.Flow->Target->variable()))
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

void Slice::addGuardsOfCalls(const Region &Code) {
  if (!actsOnHandle(Code) || !Entered.insert(&Code).second)
    return;
  if (Code.Kind == Region::Call)
    addGuardsOf(Code);
  for (const Item &Next : Code.Items)
    if (Next.Nested)
      addGuardsOfCalls(*Next.Nested);
}

void Slice::addGuardsOf(const Region &Code) {
  if (!Read.insert(&Code).second)
    return;
  const auto Decides = [&](const Region *Side) {
    return actsOnHandle(*Side) || hasExit(*Side);
  };
  for (const Item &Next : Code.Items) {
    if (Next.Nested && Next.Nested->Kind != Region::Call)
      addGuardsOf(*Next.Nested);
    const Control *Flow = Next.Flow;
    if (!Flow || Flow->Kind == Control::Bind || !Flow->Computed)
      continue;
    if (Flow->Kind == Control::If
            ? llvm::any_of(Flow->Sides, Decides)
            : Flow->Kind == Control::Goto || Decides(&Code))
      addGuard(*Flow->Computed);
  }
}

void Slice::addGuard(const Term &Tested) {
  if (Tested.Kind == Term::Opaque)
    return;
  for (const Term *Part : Tested.Parts)
    addGuard(*Part);
  if (Tested.Kind != Term::Variable || Guards.size() == MostGuards ||
      !Guards.insert(Tested.variable()).second)
    return;
  Pending.push_back(Tested.variable());
  if (Tested.Cell)
    Cells.push_back(Tested.Cell->representative());
}

} // namespace lifecycle
