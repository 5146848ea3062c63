#include "relations/Exclusion.h"
#include "relations/Identity.h"
#include "relations/Locks.h"

namespace lifecycle {

/// Whether \p User takes \p Mutex to use what \p End ends. It does not if it
/// holds the mutex only to make the same close, and has other uses without it.
static bool usesUnder(const Task &User, const AccessPath &Mutex,
                      const Step &End) {
  const AccessPath *Ends = End.where();
  const auto IsInCloser = [&](const Step &S) {
    return S.In->enclosingCall()->Of->Called ==
           End.In->enclosingCall()->Of->Called;
  };
  const bool HasBareUse = User.find([&](const Step &S) {
    return S.where() && S.where()->isWithin(Ends) && !holds(S, &Mutex) &&
           !IsInCloser(S);
  });
  return User.find([&](const Step &S) {
    const AccessPath *P = S.where();
    return P &&
           (P->isWithin(Ends) || (Ends->isWithin(P) && !Mutex.isWithin(P))) &&
           holds(S, &Mutex) && !(HasBareUse && IsInCloser(S));
  });
}

/// Whether \p End itself holds the mutex under which \p User first tests, and
/// then uses, the object.
static bool endsUnderMutex(const Task &User, const Step &End) {
  const RootModel &Model = User.Model;
  const AccessPath *Ends = End.where();
  return llvm::any_of(locksHeldAt(End), [&](const Event *Lock) {
    const AccessPath *Mutex = Lock->Where->representative();
    if (erasesElements(End))
      return !User.findElementAccess(*Ends, Mutex);
    // A close in the task's loop is of a connection that it rejects.
    const auto IsUnguardedClose = [&](const Step &S) {
      return S.where() == Ends && S.does(Effect::Close) && !S.In->Loop &&
             !holds(S, Mutex);
    };
    const auto IsChangedWithEnd = [&](const AccessPath *Tested) {
      return Ends->isWithin(Tested) || Tested->isWithin(Ends) ||
             Model.steps().findAround(
                 Tested, EventKind::Write,
                 [&](const Step &S) { return S.Owner == End.Owner; });
    };
    // A loop's condition counts only if the mutex is held at the loop's head.
    const auto IsBlindUse = [&](const Step &S) {
      if (S.where() != Ends || !S.does(EventKind::Use) || !holds(S, Mutex))
        return false;
      llvm::SmallVector<const Condition *> Tests = S.guards();
      for (const Scope *In = S.In->Loop; In; In = In->Parent->Loop)
        if (const Step &Head = S.Owner->Steps[In->Begin]; holds(Head, Mutex))
          Tests.push_back(Head.What->Until);
      return llvm::none_of(testedBy(Tests), IsChangedWithEnd);
    };
    return usesUnder(User, *Mutex, End) &&
           !User.Work.findInBody(IsUnguardedClose) &&
           !(End.does(Effect::Close) && End.What->Rule &&
             End.What->Rule->Words.empty() && User.find(IsBlindUse));
  });
}

/// Whether \p Mutex is held all the way from \p First to \p Last.
static bool isHeldBetween(const RootModel &Model, const AccessPath *Mutex,
                          const Step &First, const Step &Last) {
  const auto LiesBetween = [&](const Step &S) {
    return mayReach(First, S) && mayReach(S, Last);
  };
  const auto Releases = [&](const Step &Sleep) {
    return Sleep.source() == Mutex && LiesBetween(Sleep);
  };
  return mayReach(First, Last) && holds(First, Mutex) && holds(Last, Mutex) &&
         !Model.steps().find(Mutex, Effect::Unlock, LiesBetween) &&
         !Model.steps().findAnywhere(Effect::Block, Releases);
}

/// Whether \p Use cannot happen once \p Write has been made under \p Mutex. The
/// work either tests the variable that is written, or finds the object through
/// it.
static bool isPreventedBy(const RootModel &Model, const Step &Write,
                          const AccessPath *Mutex, const Step &Use) {
  const AccessPath *Changed = Write.where();
  const StepList Reads =
      Model.steps().findAll(Changed, EventKind::Read, [&](const Step &Read) {
        return isHeldBetween(Model, Mutex, Read, Use);
      });
  const auto IsSettled = [&](const Condition *Guard) {
    return isSettledBy(Write, *Guard, false);
  };
  if (Reads.empty() || llvm::any_of(Use.guards(), IsSettled))
    return !Reads.empty();
  const Wrapper *Holder = Model.Index.Libraries.wrapper(Changed->Declared);
  if (Holder && Holder->Holds == Wrapper::Elements)
    return true;
  // One read of the object's own handle is for the use, and another for a test.
  if (Use.where()->isWithin(Changed))
    return Reads.size() > 1;
  return isPointer(Model, *Changed) ||
         (Holder && Holder->Holds == Wrapper::Function);
}

/// Whether \p P lies in an object that has other owners besides \p Whole.
static bool isInSharedPart(const AccessPath &P, const AccessPath &Whole) {
  return &P != &Whole && (P.Shared || isInSharedPart(*P.Parent, Whole));
}

/// The steps of \p User that use \p Whole, or a part that ends with it.
static StepList findOwnedUses(const Task &User, const AccessPath &Whole) {
  StepList Uses;
  User.find([&](const Step &S) {
    if (S.where() && S.where()->isWithin(&Whole) &&
        usesAccessPath(User.Model, S) && !isInSharedPart(*S.where(), Whole))
      Uses.push_back(&S);
    return false;
  });
  return Uses;
}

/// Whether the shutdown takes the object from the task under the task's mutex,
/// as when it removes a listener or clears a pointer, and only then ends it.
static bool isWithdrawn(const Task &User, const Step &End) {
  const RootModel &Model = User.Model;
  std::optional<StepList> Uses;
  const auto Withdraws = [&](const Step &Write, const AccessPath *Mutex) {
    const auto IsPrevented = [&](const Step *Use) {
      const bool IsLookUp =
          Use->where() == Write.where() &&
          (Use->does(EventKind::Read) || Use->where() != End.where());
      return IsLookUp || isPreventedBy(Model, Write, Mutex, *Use);
    };
    if (!mayReach(Write, End) && !isHeldBetween(Model, Mutex, End, Write))
      return false;
    if (!Uses)
      Uses = findOwnedUses(User, *End.where());
    return llvm::all_of(*Uses, IsPrevented);
  };
  const auto IsByTask = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &User.Work;
  };
  return llvm::any_of(End.Owner->Steps, [&](const Step &Write) {
    return Write.does(EventKind::Write) && &Write != &End &&
           !Write.In->isDeferred() && !Write.What->Inserts &&
           llvm::any_of(locksHeldAt(Write), [&](const Event *Lock) {
             return !precedesStart(Write, User.Work) &&
                    Model.steps().find(Write.where(), EventKind::Read,
                                       IsByTask) &&
                    Withdraws(Write, Lock->Where->representative());
           });
  });
}

bool isExcludedFrom(const Task &User, const Step &End) {
  return endsUnderMutex(User, End) || isWithdrawn(User, End);
}

} // namespace lifecycle
