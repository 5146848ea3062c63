#include "relations/Contracts.h"
#include "program/Registries.h"
#include "relations/Ending.h"
#include "relations/Locks.h"
#include "relations/Pairing.h"

namespace lifecycle {

static bool callsStop(const RootModel &Model, const Step &Call) {
  return Model.Index.roleInPart(*Call.What->Call).ends();
}

bool startsPart(const RootModel &Model, const Step &Call) {
  const Function *Helper = Call.In->Entry;
  const bool IsByHelper = Helper && !isMethod(*Helper) &&
                          Call.In->enclosingCall()->Of->Called == Helper;
  return (!Call.In->Site || IsByHelper) && Call.where()->isMemberOrGlobal() &&
         !callsStop(Model, Call);
}

const Step *findStopCall(const RootModel &Model, const Step &Start) {
  const EntryPointTable &Steps = Model.steps();
  return Steps.find(Start.where(), EventKind::Delegate, [&](const Step &S) {
    if (!callsStop(Model, S) || S.Owner->Kind == EntryPoint::Destructor)
      return false;
    // A conditional stop is the cleanup after a failed start.
    if (S.Owner->isBootstrap())
      return S.In->isDeferred() ||
             (mayReach(Start, S) && !S.isConditional(&Start)) ||
             followsRun(Model, Start, S);
    const auto Restarts = [&](const Step &Again) {
      return mayReach(S, Again) && !callsStop(Model, Again);
    };
    return S.Owner->isNamedShutdown() ||
           !Steps.find(Start.where(), EventKind::Delegate, Restarts);
  });
}

llvm::SmallVector<const Class *, 1> classesOf(const RootModel &Model,
                                              const Step &Start) {
  llvm::SmallVector<const Type *, 1> Types = Start.where()->Constructed;
  if (Types.empty())
    Types = {Start.What->Call->Receiver};
  llvm::SmallVector<const Class *, 1> Found;
  for (const Type *Made : Types)
    if (const Class *C = Model.Index.Facts.classOf(Made, Start.What->At.File))
      Found.push_back(C);
  return Found;
}

static bool goesOn(const RootModel &Model, const Resource &Work) {
  return recurs(Model, Work) ||
         (Work.hasOwnThread() && !Work.is(ResourceKind::Task) &&
          Work.findInBody([](const Step &S) {
            return S.does(Effect::Block) && S.In->Loop && !S.In->isDeferred();
          }));
}

static bool keepsItself(const RootModel &Model, const Resource &Work) {
  return llvm::any_of(Work.Bodies,
                      [&](const EntryPoint *Body) {
                        return llvm::is_contained(Body->Root->Owns,
                                                  Model.self());
                      }) &&
         keepsComing(Model, Work, [&](const Step &S) {
           return Model.runnerOf(*S.Owner) == &Work;
         });
}

/// The names of \p Stop and of the other shutdown methods that act on \p Parts.
static llvm::SmallVector<StringRef, 2>
remediesFor(const RootModel &Model, const EntryPoint &Stop,
            llvm::ArrayRef<const AccessPath *> Parts) {
  llvm::SmallVector<StringRef, 2> Remedies{Stop.Name};
  const Activity Acts = Effect::Stop | Effect::Close | Effect::Request |
                        Effect::Interrupt | Effect::Wait | EventKind::Write |
                        EventKind::Delegate;
  for (const AccessPath *Part : Parts)
    for (const Step *S : Model.steps().findAll(Part, Acts, [](const Step &S) {
           return S.Owner->isNamedShutdown();
         }))
      addOnce(Remedies, S->Owner->Name);
  return Remedies;
}

/// The shutdown method paired with the method that leads to \p Start, or null.
static const EntryPoint *stopBeside(const RootModel &Model, const Step &Start) {
  for (const EntryPoint *Stop : Model.namedShutdowns())
    if (Start.Owner->origin().isInferredPairWith(*Stop) ||
        arePaired(Start.Owner->origin().Name, Stop->Name,
                  Model.Index.Libraries.words()))
      return Stop;
  return nullptr;
}

static void addWork(const RootModel &Model, const Resource &R, Contract &To) {
  for (const Step *Start : R.Starts) {
    const EntryPoint *Stop = stopBeside(Model, *Start);
    if (!Stop || !goesOn(Model, R))
      continue;
    if (const Step *End = Ending(Model, R, Ending::NamedMethodsOnly).stop())
      To.Work.push_back({Start->Owner->origin().Name, R.Type->Name,
                         Start->What->At,
                         remediesFor(Model, *Stop, {R.Handle, End->where()}),
                         !R.hasOwnThread() && !R.is(ResourceKind::Server),
                         keepsItself(Model, R)});
  }
}

/// The step at which \p Work calls one of the callbacks in \p Registry.
static const Step *findCallOfEntry(const Resource &Work,
                                   const Field &Registry) {
  return Work.findInBody([&](const Step &S) {
    if (!S.does(EventKind::Use) || !S.where() || !S.where()->inRoot() ||
        S.where()->topMember()->Via.Name != Registry.Name ||
        S.Index + 1 == S.Owner->Steps.size())
      return false;
    const Step &Next = S.Owner->Steps[S.Index + 1];
    return Next.does(EventKind::Escape) && Next.What->At == S.What->At &&
           Next.What->Why == Reason::UnknownCallee;
  });
}

/// Whether \p Removal may wait until \p Call has finished: it locks a mutex
/// that may be held during the call, or it blocks, or it delegates to other
/// code.
static bool mayAwait(const EntryPoint &Removal, const Step &Call) {
  return llvm::any_of(Removal.Steps, [&](const Step &S) {
    const bool Polls = S.does(EventKind::Loop) && !S.In->Of->Counted;
    return Polls || S.In->isDeferred() ||
           S.does(Effect::Block | Effect::Wait | EventKind::Unseen) ||
           (S.does(Effect::Lock) && S.where() &&
            (holds(Call, S.where()) || !S.where()->isMemberOrGlobal()));
  });
}

static void addRemovals(const RootModel &Model, Contract &To) {
  for (const EntryPoint &Method : Model.steps().all()) {
    const Registries::Change Change =
        Method.Body ? Model.Index.registries().changeBy(*Method.Body)
                    : Registries::Change();
    if (!Change.Registry || Change.Adds)
      continue;
    for (const Resource &Work : Model.resources())
      if (const Step *Call = Work.hasOwnThread()
                                 ? findCallOfEntry(Work, *Change.Registry)
                                 : nullptr;
          Call && !mayAwait(Method, *Call))
        To.Removals.push_back({Method.Body, Call->What->At});
  }
}

static Contract drawUp(const ProgramIndex &Index, const Class &Of) {
  LookupLog Log;
  Contract Made;
  const RootModel Model(Index, AnalysisRoot(Of));
  for (const Resource &R : Model.resources())
    addWork(Model, R, Made);
  Model.steps().findAnywhere(EventKind::Delegate, [&](const Step &S) {
    const EntryPoint *Stop =
        startsPart(Model, S) ? stopBeside(Model, S) : nullptr;
    if (Stop && findStopCall(Model, S))
      for (const Class *Inner : classesOf(Model, S))
        Made.Parts.push_back({S.Owner->origin().Name,
                              remediesFor(Model, *Stop, S.where()), Inner,
                              S.What->Call->Name});
    return false;
  });
  addRemovals(Model, Made);
  Made.Basis = Log.take();
  return Made;
}

const Contract &Contracts::contractOf(const Class &Of) {
  const auto [Entry, IsNew] = Known.try_emplace(&Of);
  if (IsNew)
    Entry->second = drawUp(Index, Of);
  for (const Lookup &Asked : Entry->second.Basis)
    LookupLog::note(Asked.Kind, Asked.Id, Asked.Scope, Asked.Name);
  return Entry->second;
}

Location Contracts::findRunAfter(const Step &Stop) {
  const Callee *Method = Stop.What->Call;
  const Class *Holder =
      Method && !Method->InLibrary
          ? Index.Facts.classOf(Method->Receiver, Stop.What->At.File)
          : nullptr;
  if (!Holder || !Index.registries().changeBy(Method->Target.Id).Registry)
    return {};
  for (const UnawaitedRemoval &Next : contractOf(*Holder).Removals)
    if (Next.Method->Self.Id == Method->Target.Id)
      return Next.CalledAt;
  return {};
}

std::optional<LastingWork> Contracts::findWork(const Class &Of, StringRef Start,
                                               bool LoopEnds) {
  // Maps each method reached to the outermost part through which it is reached.
  llvm::MapVector<std::pair<const Class *, StringRef>, const StartedPart *>
      Reached;
  Reached.insert({{&Of, Start}, nullptr});
  for (size_t I = 0; I < Reached.size(); ++I) {
    const auto [Called, Outermost] = Reached.begin()[I];
    const Contract &Terms = contractOf(*Called.first);
    for (LastingWork Work : Terms.Work) {
      if (Work.Start != Called.second || (LoopEnds && Work.NeedsLoop))
        continue;
      if (Outermost) {
        Work.Remedies = Outermost->Remedies;
        Work.KeepsItself = false;
      }
      return Work;
    }
    for (const StartedPart &Part : Terms.Parts)
      if (Part.Start == Called.second)
        Reached.insert({{Part.Of, Part.Call}, Outermost ? Outermost : &Part});
  }
  return std::nullopt;
}

} // namespace lifecycle
