#include "relations/Identity.h"
#include "relations/ConditionSolver.h"
#include "relations/Order.h"
#include "relations/Shutdown.h"

namespace lifecycle {

bool isSharedElement(const RootModel &Model, const AccessPath *P) {
  const Wrapper *Holder = Model.Index.Libraries.wrapper(P->Declared);
  return P->Via == AnyElement && Holder && Holder->Holds == Wrapper::Shared;
}

bool isPimpl(const RootModel &Model, const AccessPath &P) {
  const Wrapper *Holder = Model.Index.Libraries.wrapper(P.Declared);
  return Holder && Holder->Holds == Wrapper::Unique && P.Created &&
         !Model.steps().find(&P, EventKind::Write, [](const Step &S) {
           return S.Owner->Kind != EntryPoint::Constructor;
         });
}

bool isReleasedAndCleared(const Step &End) {
  const Type *Declared = End.where()->Declared;
  if (!End.does(EventKind::Write) || End.What->Call || !Declared ||
      Declared->Shape != Type::Pointer || End.What->Numbers.size() != 1 ||
      End.What->Numbers.front() != 0)
    return false;
  for (size_t I = End.Index; I-- > 0;) {
    const Step &Before = End.Owner->Steps[I];
    if (Before.where() == End.where() && !Before.does(EventKind::Read))
      return Before.does(EventKind::Write | EventKind::Escape) &&
             Before.What->Call && Before.What->Call->InLibrary &&
             !Before.What->Call->IsMethod && dominates(Before, End);
  }
  return false;
}

/// Whether \p End empties a function object, which destroys its target.
static bool emptiesFunction(const RootModel &Model, const Step &End) {
  const Wrapper *Holder = Model.Index.Libraries.wrapper(End.where()->Declared);
  return Holder && Holder->Holds == Wrapper::Function && !End.What->Call &&
         !End.What->StoresObject;
}

static bool endsUse(const RootModel &Model, const Step &End) {
  if (!isShutdown(*End.Owner) || End.In->isDeferred() || End.In->AtExit ||
      End.does(Effect::Wake))
    return false;
  if (End.does(EventKind::Write))
    return erasesElements(End) || isReleasedAndCleared(End) ||
           emptiesFunction(Model, End);
  if (End.does(EventKind::Destroy))
    return !End.where()->Shared;
  // The two ends of a pipe are one access path, and closing one wakes the
  // other's reader.
  if (End.where()->Via == AnyElement && !End.where()->IsHandle)
    return false;
  // A method that is known as a close only by its name may close its argument.
  if (End.What->Rule && !End.What->Rule->Words.empty() &&
      End.What->Call->IsMethod && End.What->Call->mayWriteThrough(0))
    return false;
  const ResourceType *Of = End.What->Resource;
  if (Of && Of->Kind == ResourceKind::Loop)
    return !End.isByDestructor() && !End.does(Effect::Stop);
  return Of && !Of->isWork() && Of->Kind != ResourceKind::Signals;
}

bool followsShutdown(const RootModel &Model, const Step &End) {
  return End.does(Effect::Close) &&
         Model.steps().find(End.where(), Effect::Wake, [&](const Step &S) {
           return S.does(Effect::Stop) &&
                  S.What->Resource == End.What->Resource && mayReach(S, End);
         });
}

StepList findEnds(const RootModel &Model, const AccessPath *P) {
  return Model.steps().findAll(
      P, Effect::Close | EventKind::Destroy | EventKind::Write,
      [&](const Step &S) { return endsUse(Model, S); });
}

/// Whether \p End depends on a count that its function has just changed, and so
/// comes only with the last reference.
static bool isOfLastReference(const RootModel &Model, const Step &End) {
  const auto Counts = [&](const Step &Write) {
    return Write.What->Numbers.empty() && !Write.What->StoresObject &&
           !Write.What->Call && !Write.What->Rule && !Write.What->Inserts &&
           mayReach(Write, End);
  };
  return llvm::any_of(testedBy(End.guards()), [&](const AccessPath *P) {
    return P->Declared && P->Declared->Shape == Type::Scalar &&
           Model.steps().find(P, EventKind::Write, Counts);
  });
}

bool mayEndOtherObject(const RootModel &Model, const Step &End) {
  const AccessPath *Ended = End.where();
  const bool IsOnEachElement = End.In->AnyLoop || End.In->Implicit;
  const bool IsOfLocal = Model.Analyzed.isSequence() && End.isDestruction();
  for (const AccessPath *P = Ended->Parent; P; P = P->Parent)
    if ((P->Via == AnyElement && !IsOnEachElement) ||
        (isSharedElement(Model, P) && !End.does(Effect::Close)) ||
        (IsOfLocal && P->IsMovedFrom))
      return true;
  // Only an object of the guessed class has a member that this class declares.
  const bool IsOnGuessedObject =
      End.isGuessed() && !(End.does(Effect::Close) && Ended->Depth > 1);
  return IsOnGuessedObject || isOfLastReference(Model, End) ||
         (IsOfLocal && Ended->IsMovedFrom) ||
         (IsOfLocal && llvm::any_of(Ended->Children, [](const auto &Part) {
            return Part.second->representative()->IsMovedFrom;
          }));
}

const Step &outermostEnd(const RootModel &Model, const Step &Part) {
  const Step *Found = &Part;
  for (const AccessPath *P = Part.where()->Parent; P && Part.isDestruction();
       P = P->Parent)
    if (const Step *Whole =
            Model.steps().find(P, EventKind::Destroy, [&](const Step &S) {
              return S.Owner == Part.Owner && S.site() == Part.site();
            }))
      Found = Whole;
  return *Found;
}

bool isReplacedBefore(const RootModel &Model, const Step &End,
                      const Step &Later) {
  const auto Renews = [&](const Step &S) {
    // A string or a container is as usable after an assignment as before.
    const Wrapper *Holder = Model.Index.Libraries.wrapper(S.where()->Declared);
    const bool IsAssigned = !S.What->Rule && !S.What->Call && Holder &&
                            Holder->Holds == Wrapper::Elements;
    const bool OpensAgain =
        S.does(Effect::Start) || S.What->StoresObject || IsAssigned;
    const Scope *Around = End.In;
    while (Around->Parent && !Around->contains(S))
      Around = Around->Parent;
    const bool IsOneOperation = End.In->enclosingCall()->contains(S) ||
                                !Around->enclosingCall()->contains(Later);
    return OpensAgain && IsOneOperation && mayReach(End, S) &&
           mayReach(S, Later);
  };
  return Model.steps().find(End.where(), Effect::Start | EventKind::Write,
                            Renews);
}

const Step *findDeathAtExit(const RootModel &Program, const Step &Use) {
  const AccessPath *Used = Use.where();
  if (!Used || !Used->inRoot() || Use.isDestruction() || !Program.isOwned(Used))
    return nullptr;
  // An object that a global only points to is not destroyed with that global.
  for (const AccessPath *P = Used; P->Depth > 1; P = P->Parent)
    if (P->Shared && !Use.does(EventKind::Read))
      return nullptr;
  return Program.steps().find(Used->topMember(), EventKind::Destroy,
                              [](const Step &End) { return End.In->AtExit; });
}

} // namespace lifecycle
