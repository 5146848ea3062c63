#include "model/EntryPoint.h"
#include "program/Sites.h"

namespace lifecycle {

/// Past this many steps, calls on other objects are replaced by their mod/ref
/// summaries.
constexpr size_t RoomForOthers = 300'000;
/// Past this many steps, calls on the root itself are replaced too.
constexpr size_t RoomForRoot = 3'000'000;

const Scope *Scope::enclosingCall() const {
  const Scope *Call = this;
  while (Call->Parent && !Call->Of->Called)
    Call = Call->Parent;
  return Call;
}

bool Scope::contains(const Step &S) const {
  for (const Scope *Around = S.In; Around; Around = Around->Parent)
    if (Around == this)
      return true;
  return false;
}

AccessPath *Step::source() const {
  AccessPath *Found = What->Source ? What->Source
                      : where()    ? where()->AttachedTo
                                   : nullptr;
  return Found ? Found->representative() : nullptr;
}

static bool spans(const Scope &Around, const Step &S) {
  return Around.Begin <= S.Index && S.Index < Around.End;
}

bool Step::isConditional(const Step *Earlier) const {
  for (const Scope *Around = In;
       Around && !(Earlier && spans(*Around, *Earlier));
       Around = Around->Parent)
    if (Around->Of->Kind == Region::Branch)
      return true;
  return false;
}

bool Step::isInCallOf(const Function *Called) const {
  for (const Scope *Around = In; Called && Around; Around = Around->Parent)
    if (Around->Of->Called == Called)
      return true;
  return false;
}

bool Step::isGuessed() const {
  for (const Scope *Around = In; Around; Around = Around->Parent)
    if (Around->Of->IsGuess)
      return true;
  return Owner->Registration && Owner->Registration->isGuessed();
}

llvm::SmallVector<const Condition *> Step::guards(const Scope *Outer) const {
  llvm::SmallVector<const Condition *> Found;
  if (Guard)
    Found.push_back(Guard);
  for (const Scope *Around = In; Around != Outer; Around = Around->Parent)
    if (Around->Guard && Around->Of->Kind == Region::Call)
      Found.push_back(Around->Guard);
  return Found;
}

const EntryPoint &EntryPointTable::add(EntryPoint New) {
  assert(New.Root && "an entry point needs a summary to lay out");
  EntryPoint &Added = All.emplace_back(std::move(New));
  Visited Own;
  Visited &Shared = Added.isBootstrap() ? BootstrapVisits : OtherVisits;
  const bool Ordered =
      Added.isShutdown() || Added.Joins || Added.Kind >= EntryPoint::Main;
  Walk State{Added, Ordered ? Own : Shared, &*LockSets.emplace().first};
  Scope &Root = Scopes.emplace_back();
  Root.Of = Added.Root;
  Added.Outermost = &Root;
  layOut(Root, State);
  return Added;
}

void EntryPointTable::addCallbacks() {
  // A callback that the shutdown also registers belongs to the running work.
  addCallbacksOf(
      [](const EntryPoint &T) { return !T.origin().isShutdownMethod(); });
  addCallbacksOf(
      [](const EntryPoint &T) { return T.origin().isShutdownMethod(); });
}

void EntryPointTable::addCallbacksOf(
    llvm::function_ref<bool(const EntryPoint &)> Wanted) {
  // NOLINTNEXTLINE(modernize-loop-convert): the loop adds entry points.
  for (size_t Next = 0; Next < All.size(); ++Next) {
    if (!Wanted(All[Next]))
      continue;
    for (const Step &S : All[Next].Steps) {
      if (!S.What->Body || Callbacks.count(S.What->Body))
        continue;
      EntryPoint New;
      New.Kind = EntryPoint::Callback;
      New.At = S.site();
      New.Root = S.What->Body;
      New.Registration = &S;
      const EntryPoint &Added = add(std::move(New));
      Callbacks[S.What->Body] = &Added;
    }
  }
}

void EntryPointTable::layOut(Scope &In, Walk &State) {
  In.Begin = State.Out.Steps.size();
  const Scope **Link = &In.FirstChild;
  for (const Item &Next : In.Of->Items) {
    if (Next.Flow || (Next.Nested && Next.Nested->Kind != Region::Call &&
                      Next.Nested->IsSilent))
      continue;
    ++Size;
    if (Next.What)
      addStep(Next, In, State);
    else if (!hasRoomFor(*Next.Nested, In))
      abridge(Next, In, State);
    else if (!Next.Nested->IsSilent && !Next.Nested->Items.empty())
      if (Scope *Child = enter(Next, In, State))
        *std::exchange(Link, &Child->NextSibling) = Child;
  }
  In.End = State.Out.Steps.size();
}

bool EntryPointTable::hasRoomFor(const Region &Call, const Scope &Outer) const {
  if (Size < RoomForOthers || !Call.Signature || !Outer.Parent)
    return true;
  return Size < RoomForRoot && Call.Receiver &&
         Call.Receiver->representative() == Self;
}

void EntryPointTable::abridge(const Item &Call, const Scope &In, Walk &State) {
  // The call's arguments are no longer known, so it may reach any object.
  for (AccessPath *Reached : {static_cast<AccessPath *>(nullptr), Self}) {
    Event &Instead = Abridged.emplace_back();
    Instead.Does = Reached ? EventKind::Escape : EventKind::Unseen;
    Instead.Where = Reached;
    Instead.At = Call.At;
    Instead.Call = Call.Nested->Signature;
    Instead.Why = Reason::Limit;
    Instead.HasModRef = true;
    addStep({&Instead, nullptr, Call.At, Call.Guard}, In, State);
  }
}

void EntryPointTable::addStep(const Item &Next, const Scope &In, Walk &State) {
  const Step &New = State.Out.Steps.emplace_back(
      Step{Next.What, &State.Out, &In, Next.Guard, State.Out.Steps.size()});
  StepsOnAccessPath &Same = ByAccessPath[New.where()];
  Same.Steps.push_back(&New);
  Same.Does = Same.Does | Next.What->Does;
  if (!New.does(EventKind::Read | EventKind::Use | EventKind::Write))
    ByEffects[Next.What->Does].push_back(&New);
  if (New.does(EventKind::Escape) && New.where())
    Escapes[New.where()].push_back(&New);
  if (!New.does(Effect::Lock | Effect::Unlock) || !New.where())
    return;
  LockSet Held = *State.Held;
  llvm::erase_if(Held, [&](const Event *Lock) {
    return Lock->Where->representative() == New.where();
  });
  if (New.does(Effect::Lock))
    Held.push_back(Next.What);
  State.Held = &*LockSets.insert(std::move(Held)).first;
}

static RunsIn runnerOf(const Region &Callback) {
  if (Callback.Kind == Region::Nested)
    return RunsIn::LibraryCall;
  return Callback.Kind == Region::Handed ? RunsIn::Holder : RunsIn::OtherStack;
}

bool EntryPointTable::isOwnCode(const Region &Call, const Scope &Outer) const {
  if (Call.Receiver && Call.Receiver->representative() == Self)
    return true;
  const Function *F = Call.Called;
  if (!F || !Outer.Parent || F->Kind == Function::Main)
    return F != nullptr;
  if (F->Kind != Function::Ordinary || Call.Receiver)
    return false;
  // A struct's function is its own code, whichever helper calls it.
  if (Analyzed.Kind == Owner::Struct)
    return Analyzed.hasFunction(*F);
  if (Outer.Site)
    return false;
  if (Analyzed.isClass())
    return F->Owner == symbolOf(*Analyzed.OfClass).Id &&
           findUserData(*F, *Analyzed.OfClass);
  if (!Analyzed.isProgram())
    return Analyzed.hasFunction(*F);
  // A function that takes no object works on globals, so it counts as part of
  // main's own code.
  const auto IsNumber = [](const Variable &Parameter) {
    return Parameter.Declared && (Parameter.Declared->Shape == Type::Scalar ||
                                  Parameter.Declared->Shape == Type::Flag);
  };
  return F->Parameters == 0 ||
         (F->Self.Internal && F->At.File == Analyzed.At.File &&
          std::all_of(F->Locals.begin(), F->Locals.begin() + F->Parameters,
                      IsNumber));
}

Scope *EntryPointTable::enter(const Item &Call, const Scope &Outer,
                              Walk &State) {
  const Region &Nested = *Call.Nested;
  const LockSet *const Before = State.Held;
  const LockSet **After = nullptr;
  // A shutdown call on an error path must not hide one on the normal path.
  const bool IsOwnEnd = Nested.Ends && !Outer.Site && State.Out.isBootstrap();
  const Item *EndCall = IsOwnEnd ? &Call : Outer.EndCall;
  if (Nested.Kind == Region::Call) {
    const bool MayBeRollback =
        Outer.InEarlyExit && State.Out.Kind == EntryPoint::Main;
    const unsigned Setting = (Outer.Loop ? 1 : 0) |
                             (Outer.isDeferred() ? 2 : 0) |
                             (Outer.AtExit ? 4 : 0) | (MayBeRollback ? 8 : 0);
    // Work that a callback starts on other threads is not ordered with the
    // callback's own steps.
    Visited &Seen =
        Outer.isElsewhere() && State.Out.Kind == EntryPoint::Callback
            ? ElsewhereVisits
            : State.Seen;

    // Nor must a call in a thread's main loop hide one in its final clean-up.
    const Scope *OuterLoop =
        State.Out.Kind == EntryPoint::Callback && !Outer.isDeferred()
            ? Outer.Loop
            : nullptr;
    while (OuterLoop && OuterLoop->Parent->Loop)
      OuterLoop = OuterLoop->Parent->Loop;
    const void *Place =
        EndCall ? static_cast<const void *>(EndCall) : OuterLoop;
    const auto [Entry, IsNew] =
        Seen.try_emplace({&Nested, Before, Setting, Place}, Before);
    State.Held = *(After = &Entry->second);
    if (!IsNew)
      return nullptr;
  }

  Scope &New = Scopes.emplace_back(Outer);
  New.Parent = &Outer;
  New.Of = &Nested;
  New.Via = &Call;
  New.FirstChild = New.NextSibling = nullptr;
  New.At = Call.At;
  New.Guard = Call.Guard;
  New.EndCall = EndCall;
  New.AtExit |= Nested.Kind == Region::Teardown;
  New.InEarlyExit |= Nested.Leaves;
  if (Nested.Kind == Region::Member) {
    New.Implicit |= !Outer.Site;
  } else if (Nested.Kind == Region::Loop) {
    New.AnyLoop = &New;
    New.Loop = Nested.Counted ? Outer.Loop : &New;
  } else if (Nested.Kind >= Region::Nested) {
    New.Runs = std::max(Outer.Runs, runnerOf(Nested));
    if (New.isElsewhere())
      State.Held = &*LockSets.emplace().first;
  } else if (Nested.Kind == Region::Call && isOwnCode(Nested, Outer)) {
    New.Site = {};
    New.Entry = nullptr;
  } else if (Nested.Kind == Region::Call && !Outer.Site &&
             (Nested.Called ? Nested.Called->Kind != Function::Lambda
                            : Nested.Receiver != nullptr)) {
    New.Site = Call.At;
    New.Entry = Nested.Called;
  }
  layOut(New, State);
  if (After)
    *After = State.Held;
  if (Nested.Leaves || New.isDeferred() != Outer.isDeferred())
    State.Held = Before;
  return &New;
}

const Step *EntryPointTable::find(const AccessPath *Where, Activity Does,
                                  StepFilter Accept) const {
  if (const auto Found = ByAccessPath.find(Where);
      Found != ByAccessPath.end() && hasAny(Found->second.Does, Does))
    for (const Step *S : Found->second.Steps)
      if (S->does(Does) && Accept(*S))
        return S;
  return nullptr;
}

StepList EntryPointTable::findAll(const AccessPath *Where, Activity Does,
                                  StepFilter Accept) const {
  StepList Found;
  find(Where, Does, [&](const Step &S) {
    if (Accept(S))
      Found.push_back(&S);
    return false;
  });
  return Found;
}

const Step *EntryPointTable::findAround(const AccessPath *Where, Activity Does,
                                        StepFilter Accept) const {
  for (; Where; Where = Where->Parent)
    if (const Step *Found = find(Where, Does, Accept))
      return Found;
  return nullptr;
}

const Step *EntryPointTable::findAnywhere(Activity Does,
                                          StepFilter Accept) const {
  assert(!hasAny(Does, EventKind::Read | EventKind::Use | EventKind::Write) &&
         "these are indexed by place only");
  for (const auto &[Effects, Steps] : ByEffects)
    if (hasAny(Effects, Does))
      for (const Step *S : Steps)
        if (Accept(*S))
          return S;
  return nullptr;
}

} // namespace lifecycle
