// Whether code that is not followed could end a resource, or wait for it.
#include "relations/Ending.h"

namespace lifecycle {

/// Work on an event loop can also be ended by stopping the loop, or by a flag.
std::optional<Doubt> Ending::doubtAboutIndirectEnd(StepFilter InTime) const {
  // Any code could quit the default loop, whatever it is given.
  if (const AccessPath *Loop = R.source();
      Loop && Loop->Via.Kind != Selector::Implicit)
    if (std::optional<Doubt> Found = doubtAbout(Model, *Loop, Action::End,
                                                InTime, Suspects::CallsInTime))
      return Found;
  for (const AccessPath *Tested : gatesOf(Model, R))
    if (Tested->inRoot() && isFlag(Model, Tested))
      if (std::optional<Doubt> Found =
              doubtAbout(Model, *Tested, Action::Write, InTime, suspects()))
        return Found;
  return std::nullopt;
}

/// Finds where a shutdown method releases a shared pointer. That may be the
/// last reference to an object whose destructor ends \p R.
static const Step *findDroppedShare(const RootModel &Model, const Resource &R) {
  const auto IsDrop = [&](const Step &S) {
    const Wrapper *Holder = Model.Index.Libraries.wrapper(S.where()->Declared);
    return S.Owner->isShutdown() && !S.In->Implicit && Holder &&
           Holder->Holds == Wrapper::Shared;
  };
  return Model.isOwned(R.Handle)
             ? nullptr
             : Model.steps().findAround(R.Handle->Parent, EventKind::Destroy,
                                        IsDrop);
}

/// Whether a member starts \p R only when one of its own flags is set, in a
/// call that is not meant to start it. That is how it resumes paused work.
static bool mayOnlyResume(const RootModel &Model, const Resource &R) {
  const auto NeedsOwnFlag = [&](const Condition *Guard) {
    if (Guard->Kind != Condition::State)
      return false;
    const AccessPath *Flag = Guard->Tested->representative();
    return Flag->Depth > 1 && R.Handle->isWithin(Flag->Parent) &&
           isFlag(Model, Flag);
  };
  return llvm::all_of(R.Starts, [&](const Step *Start) {
    const Function *Entry = Start->In->Entry;
    return Entry && Entry->Signature && Entry->Name != ConstructorName &&
           llvm::any_of(Start->guards(), NeedsOwnFlag);
  });
}

/// The call by which the root shuts down the member that holds the client \p R.
/// The member's response, which may come later on its event loop, is checked
/// with the member's class.
static const Step *findDelegatedClose(const RootModel &Model,
                                      const Resource &R) {
  if (R.hasOwnThread() || R.is(ResourceKind::Server) || !R.Handle->Parent)
    return nullptr;
  return Model.steps().findAround(
      R.Handle->Parent, EventKind::Delegate, [&](const Step &S) {
        return S.where() == R.Handle->Parent && !S.In->Implicit &&
               !mayReach(S, R.start()) &&
               (S.Owner->isShutdown() ||
                S.Owner->Kind == EntryPoint::Callback) &&
               Model.Index.roleOf(*S.What->Call).Kind == MethodRole::Shutdown;
      });
}

/// Whether \p R lies so deep in a large root that the code which ends it may
/// not have been followed.
static bool isBeyondBudget(const RootModel &Model, const Resource &R) {
  constexpr unsigned DeepestKnown = 2;
  return R.Handle->Depth > DeepestKnown && R.start().In->Site &&
         Model.boundsMet().contains(Bound::Budget);
}

std::optional<Doubt> Ending::doubt(StepFilter Among) const {
  if ((!Stop || isJoined()) && isBeyondBudget(Model, R))
    return Doubt{Reason::Limit, R.start().site(), {}};
  if (mayOnlyResume(Model, R))
    return Doubt{Reason::UnknownGuard, R.start().site(), {}};
  if (const Step *Call = Stop ? nullptr : findDelegatedClose(Model, R))
    return Doubt{Reason::UnknownCallee, Call->What->At, Call->What->Call->Name};
  // A borrowed object may have a dynamic type that starts nothing.
  if (!Model.isOwned(R.Handle) && R.Handle->inRoot() &&
      llvm::all_of(R.Starts, [](const Step *S) { return S->isGuessed(); }))
    return Doubt{Reason::UnknownCallee, R.start().site(), {}};
  if (const Step *Drop = findDroppedShare(Model, R))
    return Doubt{Reason::HandedOut, Drop->What->At, {}};
  const auto InTime = [&](const Step &S) {
    // A call that comes before the start cannot end the resource.
    const bool IsTooEarly = S.Owner->Kind == EntryPoint::Main &&
                            !S.In->isDeferred() && !S.In->AnyLoop &&
                            S.does(EventKind::Unseen) && precedesStart(S, R);
    return counts(S) && !IsTooEarly && Among(S);
  };
  if (std::optional<Doubt> Found = doubtAbout(
          Model, *R.Handle, R.canBeJoined() ? Action::Wait : Action::End,
          InTime, suspects()))
    return Found;
  if (!R.Type->isWork() || R.is(ResourceKind::Server))
    return std::nullopt;
  // Other code may clear the thread's flag, but that does not join it. Still, a
  // stop that lies beyond the analysis limits must not be reported as missing.
  if (const std::optional<Doubt> Found = doubtAboutIndirectEnd(InTime);
      Found && (!R.canBeJoined() || (!Stop && Found->Why == Reason::Limit)))
    return Found;
  if (R.Handle->inRoot() || (R.canBeJoined() && !Model.Analyzed.isClass()))
    return std::nullopt;
  // A listener that the shutdown notifies may stop the loop that the work runs
  // on.
  const bool OnUnknownLoop = !R.source() && R.Type->Runs == RunsOn::Loop;
  // A base's destructor runs too late to wait for work that uses the members.
  const auto IsOfBase = [&](const Step &S) {
    const Callee *Call = S.What->Call;
    return Call && Call->Name.take_front() == "~" && Call->Receiver &&
           Call->Receiver->Name != Model.Analyzed.Name;
  };
  const Step *Heard = Model.steps().findAnywhere(
      EventKind::EmitSignal | EventKind::Escape, [&](const Step &S) {
        return S.does(EventKind::EmitSignal)
                   ? OnUnknownLoop && S.Owner->isShutdown()
                   : S.where() == Model.self() && !S.What->HasModRef &&
                         !IsOfBase(S) && InTime(S);
      });
  return Heard ? std::optional(doubtAt(*Heard)) : std::nullopt;
}

} // namespace lifecycle
