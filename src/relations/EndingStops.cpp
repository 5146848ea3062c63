// Finds the step by which the shutdown ends a resource, or asks it to end.
#include "relations/Coroutines.h"
#include "relations/Ending.h"

namespace lifecycle {

/// Whether \p Write only constructs a library object from the flag, or sets the
/// flag to the value that it has when \p Work starts.
static bool changesNothing(const RootModel &Model, const Step &Write,
                           const Resource &Work) {
  if (Write.What->Call && Write.What->Call->Name == ConstructorName)
    return true;
  const StepList AtStart = Model.steps().findAll(
      Write.where(), EventKind::Write, [&](const Step &S) {
        return S.Owner == &Work.start().Owner->origin() &&
               precedesStart(S, Work);
      });
  return Write.What->Numbers.size() == 1 && isFlag(Model, Write.where()) &&
         !AtStart.empty() && llvm::all_of(AtStart, [&](const Step *S) {
           return S->What->Numbers == Write.What->Numbers;
         });
}

/// Whether \p Write changes a pointer, such as the head of a list, to another
/// object. That is not how a struct or a module tells its work to stop.
static bool onlyEditsData(const RootModel &Model, const Step &Write) {
  const Type *Written = Write.where()->Declared;
  return !Model.Analyzed.isClass() && Written &&
         Written->Shape == Type::Pointer && Write.What->Numbers.empty();
}

/// Whether the flag that \p Write sets is destroyed before the library next
/// runs the callback of \p Work. That callback then reads freed memory.
static bool diesUnread(const RootModel &Model, const Resource &Work,
                       const Step &Write) {
  const EntryPointTable &Steps = Model.steps();
  const auto Follows = [&](const Step &S) { return mayReach(Write, S); };
  for (const AccessPath *P = Write.where(); P; P = P->Parent)
    if (P->Shared || P->isStatic())
      return false;
  const bool IsDestroyed =
      Write.Owner->Kind == EntryPoint::Destructor ||
      Steps.find(Model.self(), EventKind::Destroy, Follows);
  return Work.Type->Recurs && Model.rootClass() && IsDestroyed &&
         Model.isOwned(Write.where()) &&
         !Steps.findAnywhere(Effect::Block | Effect::Wait | Effect::Serve |
                                 EventKind::Loop,
                             Follows);
}

/// Whether the class really declares \p P. A slot with an unknown receiver is
/// analysed on its sender, which lacks the members that the slot names.
static bool isDeclared(const RootModel &Model, const AccessPath &P) {
  return P.Depth <= 1 || P.Via.Kind != Selector::Member ||
         Model.declarationOf(P).second;
}

/// Whether \p S comes from a call on a part that is not meant to end anything.
static bool isByOrdinaryCall(const RootModel &Model, const Step &S) {
  const Function *Entry = S.In->Entry;
  if (!Entry || !Entry->Signature ||
      Model.Index.roleOf(*Entry->Signature).ends())
    return false;
  // A setter may be how the part is told to stop.
  const Scope *Call = S.In->enclosingCall();
  return Call->Of->Called != Entry || S.isConditional();
}

/// A struct's or a module's thread may test many variables that do not end it.
bool Ending::loopsWithoutExit() const {
  ConditionSolver Anyone(Model, anyStep);
  return !Model.Analyzed.isClass() && R.hasOwnThread() &&
         R.findInBody([&](const Step &S) { return Anyone.isEndless(S); });
}

/// Finds a write to something that the work tests, or a call that wakes it.
const Step *Ending::findFlagStop() const {
  const EntryPointTable &Steps = Model.steps();
  const auto Counts = [&](const Step &S) {
    return S.Owner->isShutdown() && counts(S);
  };
  if (loopsWithoutExit())
    return nullptr;
  for (const AccessPath *Tested : gatesOf(Model, R))
    if (R.hasOwnThread() || isFlag(Model, Tested))
      if (const Step *Found =
              Steps.find(Tested, EventKind::Write, [&](const Step &S) {
                return Counts(S) && !changesNothing(Model, S, R) &&
                       !onlyEditsData(Model, S) &&
                       (R.hasOwnThread() || (mayCloseGate(Model, R, S) &&
                                             !diesUnread(Model, R, S)));
              }))
        return Found;
  const Step *Found = nullptr;
  R.findInBody([&](const Step &S) {
    if (S.does(Effect::Block | Effect::Serve) && S.where())
      Found =
          Steps.find(S.where(), Effect::Wake | Effect::Stop | Effect::Request,
                     [&](const Step &End) {
                       return !End.isByDestructor() && Counts(End);
                     });
    return Found != nullptr;
  });
  return Found;
}

bool Ending::mayBeStoppedUnseen() const {
  // If work re-arms itself, the condition for that is in visible code.
  const bool Rearms = !R.hasOwnThread() && !R.Type->Recurs && recurs(Model, R);
  return R.Type->isWork() && !R.is(ResourceKind::Server) && !R.StartedBy &&
         !Rearms && !loopsWithoutExit();
}

/// Where part of the work is unseen, it may test any flag that it can reach.
const Step *Ending::findStopForUnseenWork() const {
  AccessPathSet Given;
  R.findInBody([&](const Step &S) {
    if (S.does(EventKind::Escape) && S.where())
      Given.insert(S.where());
    return false;
  });
  const auto MayStop = [&](const Step &S) {
    return S.Owner->isShutdown() && counts(S) && isFlag(Model, S.where()) &&
           isDeclared(Model, *S.where()) && !isByOrdinaryCall(Model, S);
  };
  for (const AccessPath *Object : Given)
    for (const AccessPath *Flag : Model.placesFrom(*Object))
      if (const Step *Write =
              Model.steps().find(Flag, EventKind::Write, MayStop))
        return Write;
  return nullptr;
}

/// Whether both steps are in one call of a function that is not the root's own.
static bool isInSameHelper(const Step &Open, const Step &Close) {
  const Scope *Call = Open.In->enclosingCall();
  return Call->Site && Call->contains(Close);
}

constexpr Effect Ends =
    Effect::Stop | Effect::Close | Effect::Request | Effect::Interrupt;

const Step *Ending::findStopOfHandle() const {
  // Nothing that a coroutine does to its own local makes it leave its loop.
  if (!R.Handle->inRoot() && !findAwaitingLoops(Model, R).empty())
    return nullptr;
  const EntryPointTable &Steps = Model.steps();
  const bool DestructorEnds =
      hasAny(R.Type->Destructor, Effect::Stop | Effect::Close);
  // If the owner runs the loop itself, the fault is a hang, or there is none.
  const bool IsRearmed =
      findRearmingAfterCancel(Model, R) &&
      !(R.source() && Steps.find(R.source(), Effect::Block, anyStep));
  const auto Lasts = [&](const Step &S) {
    if (IsRearmed && !S.does(Effect::Close))
      return false;
    // A connection that is only shut down is still open.
    const bool OnlyWakes = R.is(ResourceKind::Client) && !DestructorEnds &&
                           S.does(Effect::Wake) && !S.does(Effect::Close);
    const bool LeavesOpen =
        R.is(ResourceKind::Client) && S.does(Effect::Partial);
    // A helper that opens the client closes only one that it does not hand out.
    // A shutdown may connect once more, to say goodbye.
    const auto IsUndone = [&](const Step &Open) {
      return isRollback(Open, S) &&
             (S.Owner->isShutdownMethod() || isInSameHelper(Open, S));
    };
    if (R.is(ResourceKind::Client) &&
        Steps.find(R.Handle, Effect::Start, IsUndone))
      return false;
    return !OnlyWakes && !LeavesOpen && counts(S) &&
           !(S.Owner->isShutdownMethod() && isPartOfRestart(Model, S, R));
  };
  if (const Step *Found = Steps.find(R.Handle, Ends, Lasts))
    return Found;
  // A shutdown method may release the last shared reference to the object.
  return Steps.findAround(R.Handle, EventKind::Destroy, [&](const Step &S) {
    return DestructorEnds && !Model.isOwned(R.Handle) && !S.In->Implicit &&
           counts(S);
  });
}

const Step *Ending::findStop() const {
  const EntryPointTable &Steps = Model.steps();
  const auto Counts = [&](const Step &S) { return counts(S); };
  if (R.StartedBy)
    return Ending(Model, *R.StartedBy, By).stop();
  if (const Step *Found = findStopOfHandle())
    return Found;
  if (const Step *Found = Steps.find(nullptr, Effect::Stop, [&](const Step &S) {
        return S.What->Resource == R.Type && counts(S);
      }))
    return Found;
  const AccessPath *Source = R.source();
  if (const Step *Found =
          Source ? Steps.find(Source, Effect::StopAttached, Counts) : nullptr)
    return Found;
  // A listening socket stays bound even if its event loop ends.
  if (!R.Type->isWork() || R.is(ResourceKind::Server))
    return nullptr;
  if (Source) {
    // A library's default loop outlives any object.
    const bool DiesWithIt = !R.Handle->isWithin(Source) &&
                            Model.isOwned(Source) &&
                            Source->Via.Kind != Selector::Implicit;
    const auto EndsLoop = [&](const Step &S) {
      return counts(S) && (!S.does(Effect::Shared) || Model.isOwned(Source));
    };
    if (const Step *Found = Steps.findAround(
            Source, DiesWithIt ? Ends | EventKind::Destroy : Ends, EndsLoop))
      return Found;
  }
  if (const Step *Found = findFlagStop())
    return Found;
  return R.hasOwnThread() ? Steps.find(R.Handle, Effect::Wake, Counts)
                          : nullptr;
}

} // namespace lifecycle
