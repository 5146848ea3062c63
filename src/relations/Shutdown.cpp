#include "relations/Shutdown.h"
#include "relations/Order.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

bool followsRun(const RootModel &Model, const Step &Start, const Step &End) {
  const auto IsRequest = [&](const AccessPath *P) {
    return P->isMemberOrGlobal() && isFlag(Model, P);
  };
  return mayReach(Start, End) &&
         Model.steps().findAnywhere(
             EventKind::Loop | Effect::Serve | Effect::Block,
             [&](const Step &Run) {
               const bool Comes =
                   mayReach(Start, Run) ||
                   (Run.does(EventKind::Loop) && Run.In->contains(Start));
               if (!Comes || !mayReach(Run, End) || Run.In->isDeferred() ||
                   Run.does(Effect::Timed))
                 return false;
               // A close inside a thread's loop is for a failure, and not for
               // the shutdown.
               if (Run.does(EventKind::Loop) &&
                   Run.Owner->Kind == EntryPoint::Callback &&
                   Run.In->contains(End))
                 return false;
               if (Run.does(EventKind::Loop))
                 return !Run.In->Site &&
                        llvm::any_of(testedBy(Run.What->Until), IsRequest);
               return Run.does(Effect::Serve) ||
                      (Run.What->Resource &&
                       Run.What->Resource->Kind == ResourceKind::Loop);
             });
}

/// Whether only a `goto` reaches \p End, as with an error label after a return.
static bool followsReturn(const Step &End) {
  Location At = End.What->At;
  for (const Scope *In = End.In; In; At = In->At, In = In->Parent)
    for (const Item &Next : In->Of->Items)
      if (Next.Flow && Next.Flow->Kind == Control::Return && !Next.CleansUp &&
          Next.At.File == At.File && Next.At < At && !End.isDestruction() &&
          llvm::any_of(
              In->Of->Items,
              [&](const Item &Label) {
                return Label.Flow && Label.Flow->Kind == Control::Label &&
                       Next.At < Label.At && Label.At < At;
              }))
        return true;
  return false;
}

bool isRollback(const Step &Start, const Step &End) {
  if (End.Owner != Start.Owner || End.isByDestructor())
    return false;
  for (const Scope *In = End.In; In && !In->contains(Start); In = In->Parent)
    if (In->Of->Leaves)
      return true;
  return followsReturn(End);
}

bool isOnWayOut(const RootModel &Model, const Resource &Work, const Step &S) {
  if (S.Owner->Kind != EntryPoint::Main)
    return true;
  if (precedesStart(S, Work) || S.In->AtExit)
    return false;
  const Step *Run = Model.OrderlyRun;
  return Run && mayReach(*Run, S) && !Model.isInRun(S);
}

/// Whether \p End handles the failure of an earlier call on the same handle.
static bool isOnErrorPath(const RootModel &Model, const Step &End) {
  return dependsOn(End.guards(), Condition::Untracked) &&
         Model.steps().find(End.where(), EventKind::Use, [&](const Step &Use) {
           return Use.What->At != End.What->At && mayReach(Use, End) &&
                  End.isConditional(&Use);
         });
}

/// Whether \p S closes something that a service has failed to set up.
static bool isRollbackBeforeRun(const RootModel &Model, const Step &S) {
  return Model.OrderlyRun && S.does(Effect::Close) && S.where() &&
         S.Owner == Model.OrderlyRun->Owner &&
         S.Index < Model.OrderlyRun->Index && !Model.isInRun(S) &&
         S.In->Of->Leaves && isOnErrorPath(Model, S);
}

/// Whether \p Close, in the loop that opens \p R, applies to only some of the
/// connections: those that are rejected, or that fail.
static bool isOccasional(const RootModel &Model, const Step &Close,
                         const Resource &R) {
  const auto Selects = [&](const Step *Start) {
    const AccessPathSet Before = testedBy(Start->guards());
    return mayReach(*Start, Close) && Close.isConditional(Start) &&
           llvm::any_of(testedBy(Close.Guard), [&](const AccessPath *P) {
             return P != R.Handle && P->inRoot() && !isFlag(Model, P) &&
                    !Before.contains(P);
           });
  };
  return isOnErrorPath(Model, Close) || llvm::any_of(R.Starts, Selects);
}

/// Handles a step \p S in a method that is not named as a shutdown.
bool ShutdownOf::includesInMethod(const Step &S) const {
  const EntryPoint &In = *S.Owner;
  if (!WithDestructor || Model.Index.Options.Strict || S.where() != R.Handle ||
      !S.does(Effect::Stop | Effect::Wait | Effect::Close))
    return false;
  const auto Restarts = [&](const Step *Start) { return Start->Owner == &In; };
  // The join may be in a separate function.
  const bool IsQueuedClose = In.Body && S.does(Effect::Close) &&
                             !S.isConditional() &&
                             Model.Index.calls().isCallback(In.Body->Self.Id);
  const bool IsOffered = IsQueuedClose || In.CalledFromOutside ||
                         (In.Joins && In.Visibility == Access::Public);
  return IsOffered && !In.IsRoutine && !In.isBootstrap() &&
         llvm::none_of(R.Starts, Restarts) && !isOnErrorPath(Model, S);
}

bool ShutdownOf::includesJoinOf(const Resource &Thread, unsigned Depth) const {
  if (const auto Known = Joined.find({&Thread, Depth}); Known != Joined.end())
    return Known->second;
  const Step *Join =
      Model.steps().find(Thread.Handle, Effect::Wait,
                         [&](const Step &S) { return includes(S, Depth); });
  return Joined[{&Thread, Depth}] = Join != nullptr;
}

bool ShutdownOf::includesInCallback(const Step &S, unsigned Depth) const {
  const Resource *Runner = Model.runnerOf(*S.Owner);
  // A struct with no function to end it ends itself, and a close callback frees
  // it.
  const auto IsPrivate = [](const EntryPoint *Stop) {
    return Stop->Visibility == Access::Private;
  };
  if (S.does(Effect::Lingers) && Model.Analyzed.Kind == Owner::Struct &&
      llvm::all_of(Model.namedShutdowns(), IsPrivate))
    return true;
  // A library releases the user data of work when that work ends.
  if (const Step *From = S.Owner->Registration;
      From && From->does(Effect::Releases) && S.does(Effect::Close))
    return true;
  if (!Runner || Runner == &R || Depth == DeepestSupervision)
    return false;

  // A thread's own clean-up has been done once the thread has been joined. A
  // thread that frees the root needs no join.
  const auto FreesRoot = [&](const Step &End) { return End.Owner == S.Owner; };
  if (Runner->hasOwnThread())
    return !((S.In->Loop || S.In->isDeferred()) &&
             (S.does(EventKind::Escape | EventKind::Write) ||
              (S.does(Effect::Close) && isOccasional(Model, S, R)))) &&
           (includesJoinOf(*Runner, Depth + 1) ||
            Model.steps().find(Model.self(), EventKind::Destroy, FreesRoot));
  // A cancelled operation still runs its callback, with an error status.
  const auto IsMode = [&](const AccessPath *P) {
    return P != R.Handle && isFlag(Model, P);
  };
  return !S.In->isDeferred() && !isPartOfRestart(Model, S, R) &&
         dependsOn(S.guards(), Condition::CallbackStatus) &&
         llvm::none_of(testedBy(S.guards()), IsMode) &&
         Model.steps().find(
             Runner->Handle, Effect::Wake,
             [&](const Step &Cause) { return Cause.Owner->isNamedShutdown(); });
}

bool ShutdownOf::includes(const Step &S, unsigned Depth) const {
  const EntryPoint &In = *S.Owner;
  // Code that holds the only handle may end it, wherever that code is.
  if (S.In->isHanded() || In.isNamedShutdown() ||
      (!R.Handle->inRoot() && S.where() == R.Handle))
    return true;
  if (Model.Analyzed.isSequence())
    return !(S.does(EventKind::Write) && precedesStart(S, R)) &&
           Model.runnerOf(In) != &R && !isRollbackBeforeRun(Model, S);
  if (In.Kind == EntryPoint::Destructor)
    return WithDestructor;
  return In.Kind == EntryPoint::Method ? includesInMethod(S)
                                       : includesInCallback(S, Depth);
}

} // namespace lifecycle
