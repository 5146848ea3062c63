#include "relations/Ownership.h"
#include "graph/Slice.h"
#include "program/StructsAndModules.h"
#include "relations/Coroutines.h"
#include "relations/Ending.h"
#include "relations/Pairing.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

/// If a shutdown method waits for work, the work outlives its starter, even if
/// the starter joins it to roll back or to reap finished work.
static bool isAwaitedByShutdown(const RootModel &Model, const Resource &Work) {
  return Model.steps().find(Work.Handle, Effect::Wait, [](const Step &Wait) {
    return Wait.Owner->isNamedShutdown() &&
           Wait.Owner->Role.Kind == MethodRole::Shutdown &&
           !Wait.isByDestructor() && Wait.where()->inRoot();
  });
}

bool isSelfContained(const RootModel &Model, const Resource &R) {
  if (Model.Analyzed.isSequence() && R.Handle->inRoot())
    return false;
  const bool NeedsWait = R.canBeJoined();
  if (NeedsWait && isAwaitedByShutdown(Model, R))
    return false;
  return llvm::all_of(R.Starts, [&](const Step *Start) {
    return Model.steps().find(
        R.Handle, NeedsWait ? Effect::Wait : Effect::Stop | Effect::Close,
        [&](const Step &End) {
          // A conditional close is the cleanup after a failed start.
          return mayReach(*Start, End) && !End.In->isDeferred() &&
                 !End.does(Effect::Start) &&
                 (((NeedsWait ? !End.In->Of->Leaves
                              : !End.isConditional(Start)) &&
                   !isRollback(*Start, End)) ||
                  followsRun(Model, *Start, End));
        });
  });
}

/// Whether the method that starts \p R is a start method by its name.
static bool isStartedByName(const RootModel &Model, const Resource &R) {
  const EntryPoint &Method = *R.start().Owner;
  const MethodWords &Words = Model.Index.Libraries.words();
  if (Method.Role.Kind != MethodRole::Bootstrap)
    return false;
  const Function *Entry = R.start().In->Entry;
  if (Entry && roleOf(Entry->Name, Words).Kind != MethodRole::Bootstrap)
    return false;
  return Model.Index.Options.Strict || Method.Role.Phase != 0 ||
         llvm::any_of(Model.namedShutdowns(), [&](const EntryPoint *Stop) {
           return arePaired(Method.Name, Stop->Name, Words);
         });
}

/// A subscription ends with its emitter, so only one on a borrowed emitter can
/// outlive the subscriber.
static bool endsWithEmitter(const Resource &R) {
  const CallRule *Rule = R.start().What->Rule;
  if (!R.is(ResourceKind::Consumer) || !Rule || !Rule->Source ||
      !Rule->Words.empty())
    return false;
  for (const AccessPath *P = R.source(); P; P = P->Parent)
    if (P->Borrowed || P->Shared || P->origin() == AccessPath::Global)
      return false;
  return true;
}

/// Whether the library has a callback to release \p Work's user data, and that
/// callback may free the root. The root then lives as long as the work.
static bool holdsShareInRoot(const RootModel &Model, const Resource &Work) {
  const auto MayFree = [&](const Step &S) {
    const bool IsHandedOn =
        S.does(EventKind::Escape) && S.What->Why != Reason::UnknownCallee;
    return S.where() == Model.self() &&
           (S.does(EventKind::Destroy | EventKind::Write) || IsHandedOn);
  };
  return Model.steps().find(Work.Handle, Effect::Releases, [&](const Step &S) {
    const EntryPoint *Release = Model.steps().callbackOf(S);
    return !Release || llvm::any_of(Release->Steps, MayFree);
  });
}

/// Whether the destructor of a library base class ends \p R. It may be a base
/// of the root, or of the object whose method is the callback.
static bool isTracked(const RootModel &Model, const Resource &R) {
  const auto Tracks = [&](const Class &Part) {
    return llvm::any_of(Part.Self->Bases, [&](StringRef Base) {
      return llvm::is_contained(R.Type->TrackedBy, Base);
    });
  };
  const auto HasTracker = [&](const Class *Of) {
    return Of && Model.Index.anyInHierarchy(*Of, Tracks);
  };
  // A base cannot see what a lambda has captured.
  const auto IsLambda = [](const EntryPoint *Body) {
    const Scope *Call = Body->Outermost->FirstChild;
    return Call && Call->Of->Called &&
           Call->Of->Called->Kind == Function::Lambda;
  };
  return (HasTracker(Model.rootClass()) && llvm::none_of(R.Bodies, IsLambda)) ||
         llvm::any_of(R.Bodies, [&](const EntryPoint *Body) {
           const Scope *Call = Body->Outermost->FirstChild;
           const Callee *Method =
               Call && Call->Of->Called ? Call->Of->Called->Signature : nullptr;
           return Method && HasTracker(Model.Index.Facts.classOf(
                                Method->Receiver, Model.Analyzed.home()));
         });
}

/// A library base class may let a coroutine share ownership of the root.
static bool mayBeShared(const RootModel &Model) {
  return Model.self()->Shared ||
         (Model.rootClass() && !Model.rootClass()->Self->Bases.empty());
}

/// Whether \p R is dropped or detached. A class can be at fault for a handle
/// that is not in a member only if it is abandoned like that.
static bool isLetGo(const RootModel &Model, const Resource &R) {
  const bool Dropped =
      R.Handle->origin() != AccessPath::Global && R.Handle->name().empty() &&
      !hasAny(R.Type->Destructor, Effect::Stop | Effect::Wait | Effect::Abort);
  const bool LivesInCoroutine = !findAwaitingLoops(Model, R).empty() &&
                                recurs(Model, R) && !mayBeShared(Model);
  return Dropped || LivesInCoroutine ||
         Model.steps().find(R.Handle, Effect::Detach, anyStep);
}

static bool diesUnder(const RootModel &Model, const Resource &Work,
                      const Step &Use) {
  const AccessPath *P = Use.where();
  const Type *Variable = P->topMember()->Declared;
  const bool IsCopied =
      llvm::any_of(Use.Owner->Root->Copies, [&](AccessPath *Copy) {
        return Copy->representative() == P;
      });
  // A copy of a descriptor on the heap has the same access path as the local.
  const bool IsPassed = Use.does(EventKind::Escape | EventKind::Use) &&
                        Use.What->At == Work.start().What->At;
  const bool MayBeCopy =
      P->IsHandle &&
      (IsPassed || Model.steps().find(P, EventKind::Store, anyStep));
  const bool IsByValue = Variable && !Variable->isIndirect() && !IsCopied &&
                         !MayBeCopy && !Model.Index.Libraries.wrapper(Variable);
  return !P->isStatic() &&
         (IsByValue ||
          Model.steps().findAround(P, EventKind::Destroy, [&](const Step &End) {
            return mayReach(Work.start(), End) &&
                   (!End.isConditional(&Work.start()) ||
                    !Work.start().What->Rule ||
                    Work.start().What->Rule->Handle.Kind != Operand::Out);
          }));
}

/// Whether the function itself closes what \p Use needs, and then goes on.
static bool isClosedUnder(const RootModel &Model, const Resource &Work,
                          const Step &Use) {
  return Model.steps().find(Use.where(), Effect::Close, [&](const Step &End) {
    return dominates(Work.start(), End) && !End.In->AtExit &&
           !End.does(Effect::Wake) && End.What->Resource &&
           (End.What->Resource->Kind == ResourceKind::Mutex ||
            End.What->Resource->Kind == ResourceKind::Condition);
  });
}

/// Whether a signal handler tells \p Work to stop, and main joins another
/// thread that the same flag ends. Main is then meant to outlive them all.
static bool endsBesideJoinedThread(const RootModel &Model,
                                   const Resource &Work) {
  const EntryPointTable &Steps = Model.steps();
  const auto IsInMain = [](const Step &S) {
    return S.Owner->Kind == EntryPoint::Main && !S.In->isDeferred();
  };
  const auto EndsJoinedThread = [&](const AccessPath *Flag) {
    return Steps.find(Flag, EventKind::Write, [](const Step &S) {
      return S.Owner->isHandler();
    }) && llvm::any_of(Model.resources(), [&](const Resource &Other) {
             return &Other != &Work && Other.canBeJoined() &&
                    Steps.find(Other.Handle, Effect::Wait, IsInMain) &&
                    testedBy(Other).contains(Flag);
           });
  };
  return Model.Analyzed.isProgram() && IsInMain(Work.start()) &&
         llvm::any_of(testedBy(Work), EndsJoinedThread);
}

/// A service must end all its work. In any other function, running work is a
/// fault only if something that it uses is destroyed.
static bool mustEndInSequence(const RootModel &Model, const Resource &R) {
  const EntryPointTable &Steps = Model.steps();
  const auto DiesWithFunction = [&](const Step &S) {
    return accessesRoot(Model, S) && diesUnder(Model, R, S);
  };
  if (!R.Handle->inRoot() || !Model.isOwned(R.Handle) || R.start().In->AtExit ||
      R.start().isGuessed())
    return false;
  const bool Returns = !Model.Analyzed.isProgram() || Model.OrderlyRun;
  if (Steps.find(R.Handle, Effect::Detach, anyStep))
    return !Model.Analyzed.isProgram() && R.findInBody(DiesWithFunction);
  if (Model.OrderlyRun)
    return true;
  return R.canBeJoined() &&
         (Steps.find(R.Handle, Effect::Abort, anyStep) ||
          endsBesideJoinedThread(Model, R) ||
          (Returns && R.findInBody(DiesWithFunction)) ||
          (recurs(Model, R) && R.findInBody([&](const Step &S) {
            return S.where() && isClosedUnder(Model, R, S);
          })));
}

/// Whether \p Root shuts down the whole owner, and not just one job.
static bool isFinalShutdown(const RootModel &Model, const EntryPoint &Root) {
  const auto IsUndone = [&](const EntryPoint &Start) {
    return Start.isBootstrap() &&
           areCounterparts(Start.Name, Root.Name,
                           Model.Index.Libraries.words());
  };
  return Root.Role.Kind == MethodRole::Shutdown ||
         (Root.isNamedShutdown() &&
          llvm::any_of(Model.steps().all(), IsUndone));
}

/// A struct or a module must end a resource that has a matching stop function,
/// and any work that uses something which one of its functions closes.
static bool mustEndInFunctions(const RootModel &Model, const Resource &R) {
  if (R.Handle->inRoot() && counterpartOf(Model, R))
    return true;
  // The destructor of a global thread ends the process if it is still joinable.
  if (const Function *Global = R.Handle->topMember()->Definition;
      Global && (Global->Self.Internal || !R.start().In->Site) &&
      Model.steps().find(R.Handle, Effect::Abort, [&](const Step &S) {
        return S.Owner == &Model.last();
      }))
    return true;
  const auto InStop = [&](const Step &End) {
    return isFinalShutdown(Model, *End.Owner) &&
           End.Owner->Visibility == Access::Public && !End.does(Effect::Wake) &&
           !End.In->isDeferred() && End.where()->Depth <= 1;
  };
  const AccessPath::Origin Home = R.Handle->origin();
  return !R.is(ResourceKind::Task) && Home != AccessPath::Global &&
         Home != AccessPath::External && !R.start().isGuessed() &&
         recurs(Model, R) && R.findInBody([&](const Step &S) {
           return accessesRoot(Model, S) &&
                  Model.steps().findAround(
                      S.where(), Effect::Close | EventKind::Destroy, InStop);
         });
}

/// The member of the root that holds \p R, or whose method starts it for
/// itself. That member's own class is responsible for its uses of that member.
static const AccessPath *holderOf(const RootModel &Model, const Resource &R) {
  const AccessPath *Part = R.Handle->inRoot() ? R.Handle : nullptr;
  for (const Scope *In = R.start().In;
       !Part && !R.hasOwnThread() && In && In->Site; In = In->Parent)
    if (AccessPath *Object = In->Of->Receiver;
        Object && Object->representative()->inRoot())
      Part = Object->representative();
  return Part && Part->topMember() != Model.self() ? Part->topMember()
                                                   : nullptr;
}

/// Whether \p R is one of the threads of a pool to which the root only has a
/// reference. Those threads run other users' jobs too.
static bool isInBorrowedPool(const RootModel &Model, const Resource &R) {
  const Type *Member = R.Handle->topMember()->Declared;
  const Wrapper *Holder = Model.Index.Libraries.wrapper(Member);
  const bool IsReference = Holder ? Holder->Holds == Wrapper::View
                                  : Member && Member->Shape == Type::Reference;
  return IsReference && R.hasOwnThread() && isOneOfMany(*R.Handle) &&
         R.start().In->Site;
}

std::optional<Excuse> excuseFromEnding(const RootModel &Model,
                                       const Resource &R) {
  assert(R.isWorkOrClient() && "nothing else has to be ended");
  const auto Unless = [](bool IsDue, Excuse Why) {
    return IsDue ? std::nullopt : std::optional(Why);
  };
  if (isNeverStarted(Model, R))
    return Excuse::NeverStarted;
  if (isSelfContained(Model, R))
    return Excuse::SelfContained;
  if (endsWithEmitter(R) || holdsShareInRoot(Model, R))
    return Excuse::Harmless;
  if (Model.Analyzed.isSequence()
          ? !mustEndInSequence(Model, R)
          : !Model.Analyzed.isClass() && !mustEndInFunctions(Model, R))
    return Excuse::LeftToOwner;
  const bool UsesRoot =
      R.Type->isWork() && findUseOfRoot(Model, R, holderOf(Model, R));
  // A task ends by itself; the fault is only that it may outlive what it uses.
  if (R.is(ResourceKind::Task) && !R.StartedBy && !UsesRoot)
    return Excuse::Harmless;
  if (!R.Type->TrackedBy.empty() && (!UsesRoot || isTracked(Model, R)))
    return Excuse::Harmless;
  if (!R.Handle->inRoot())
    return Unless(UsesRoot && isLetGo(Model, R), Excuse::Borrowed);
  if (isInBorrowedPool(Model, R))
    return Excuse::Borrowed;
  if (!Model.isOwned(R.Handle))
    return Unless(UsesRoot ||
                      ((R.Type->isWork() || Model.Index.Options.Strict) &&
                       isStartedByName(Model, R)),
                  Excuse::Borrowed);
  // A name is weaker evidence than a library call.
  const CallRule *Rule = R.start().What->Rule;
  return Unless(!Rule || Rule->Words.empty() || UsesRoot ||
                    R.is(ResourceKind::Client) ||
                    R.start().Owner->origin().isBootstrap() ||
                    Rule->Handle.Kind == Operand::Result,
                Excuse::Harmless);
}

bool isInFilesGlobal(const RootModel &Model, const Resource &Thread) {
  const AccessPath &Variable = Thread.Handle->root();
  return Variable.origin() == AccessPath::Global &&
         llvm::any_of(
             Model.Index.Facts.initializersIn(Thread.start().What->At.File),
             [&](const Function *Global) {
               return Global->Name == Variable.Via.Name &&
                      isHiddenGlobal(Model.Index, *Global);
             });
}

} // namespace lifecycle
