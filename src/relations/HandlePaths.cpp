#include "relations/HandlePaths.h"
#include "program/LocalClients.h"
#include "relations/Ending.h"
#include "relations/Escape.h"
#include "relations/Scenarios.h"

namespace lifecycle {

/// The call on its own handle by which the shutdown ends \p R, or null.
static const Step *findEnd(const RootModel &Model, const Resource &R,
                           const Ending &Ends) {
  if (R.canBeJoined() && Ends.detach())
    return Model.steps().find(R.Handle, Effect::Wait, [&](const Step &Join) {
      return !Join.isByDestructor() && Join.Owner->isShutdown();
    });
  if (R.canBeJoined())
    return Ends.waits().empty() || Ends.waits().front()->where() != R.Handle
               ? nullptr
               : Ends.waits().front();
  // Other work can also be ended through its event loop, or by a flag.
  const bool HasId = R.Type->Recurs && R.Type->Destructor == Effect::None &&
                     R.start().What->Outcome &&
                     R.start().What->Rule->Words.empty();
  if (!R.is(ResourceKind::Client) && !R.is(ResourceKind::Server) && !HasId)
    return nullptr;
  return Model.steps().find(
      R.Handle,
      R.is(ResourceKind::Client) ? Effect::Close : Effect::Stop | Effect::Close,
      [](const Step &S) {
        return S.Owner->isShutdown() && !S.does(Effect::Partial);
      });
}

/// Other code may end a thread, but only its class can start a private one, and
/// a global has one function that starts it. So a join without a start is
/// certain.
static bool isAboutStart(const RootModel &Model, const Resource &R,
                         const Verdict &Found) {
  const InvalidCall *Call = faultIn<InvalidCall>(Found);
  if (!Call || Call->Kind > InvalidCall::DestroyedUnstarted)
    return false;
  if (const Function *Global = R.Handle->Definition)
    return llvm::all_of(
        Model.Index.members().usesOf({{}, Global->Name},
                                     AccessKind::Start | AccessKind::Write |
                                         AccessKind::LetOut),
        [&](const MemberUse &Use) { return Model.hasReached(*Use.By); });
  const auto [Declarer, Member] = Model.declarationOf(*R.Handle);
  return Member && Member->Visibility == Access::Private &&
         !Model.Index.modRef().findUnseenMethod(Declarer->Self->Name);
}

/// Whether \p R is started by a method whose name marks it as a restart.
static bool hasNamedRestart(const RootModel &Model, const Resource &R) {
  return R.Type->JoinsOnce && llvm::any_of(R.Starts, [&](const Step *Start) {
           return isNamedRestart(Model, *Start->Owner);
         });
}

/// Limits the cost, since each resource is followed through all of main.
constexpr size_t MostResources = 64;

/// If the function under analysis opens \p R itself and holds only a raw
/// handle, returns the last step that closes, stores or returns the handle. If
/// it is certain that there is none, returns the start.
static const Step *findEndOfLocal(const RootModel &Model, const Resource &R) {
  const Step &Start = R.start();
  if (Model.Analyzed.Kind != Owner::Locals || !R.is(ResourceKind::Client) ||
      R.Type->Destructor != Effect::None ||
      (!Start.What->Outcome && !Start.What->Rule->OpenOnFailure) ||
      Start.In->enclosingCall()->Of->Called != Model.Analyzed.Body ||
      Start.Owner != &Model.last())
    return nullptr;
  const Function &Opener = *Model.Analyzed.Body;
  const StringRef Variable = R.variableIn(Opener);
  if (Variable.empty())
    return nullptr;
  const StepList Ends = Model.steps().findAll(
      R.Handle, Effect::Close | EventKind::Store | EventKind::Escape,
      [&](const Step &S) { return mayReach(Start, S); });
  if (!Ends.empty())
    return Ends.back();
  return keepsToItself(Model.Index, Opener, Variable) ? &Start : nullptr;
}

/// Whether the function keeps the local \p R to itself, and closes it only
/// where it gives up early.
static bool isClosedOnlyOnFailure(const RootModel &Model, const Resource &R) {
  const Function &Opener = *Model.Analyzed.Body;
  const Step &Start = R.start();
  const auto ReturnsAtOnce = [&](const Step &Close) {
    return Close.In->Of->Leaves && !Close.In->AnyLoop &&
           isRollback(Start, Close);
  };
  return !Start.In->AnyLoop && !Start.isConditional() &&
         keepsToItself(Model.Index, Opener, R.variableIn(Opener)) &&
         !Model.steps().find(R.Handle, Effect::Close,
                             std::not_fn(ReturnsAtOnce));
}

/// Finds where a function that has just used the raw handle of \p Client marks
/// it as closed, though it neither closes the handle nor passes it on.
static std::optional<SkippedEnd> findForgottenHandle(const RootModel &Model,
                                                     const Resource &Client,
                                                     const Step &End) {
  const EntryPointTable &Steps = Model.steps();
  if (!Client.is(ResourceKind::Client) ||
      Client.Type->Destructor != Effect::None)
    return std::nullopt;
  const Step *Write =
      Steps.find(Client.Handle, EventKind::Write, [&](const Step &W) {
        const Scope *Call = W.In->enclosingCall();
        const auto MayKeep = [&](const Step &S) { return S.Owner == W.Owner; };
        const auto ShowsOpen = [&](const Step &S) {
          const auto IsSameCall = [&](const Step &Transfer) {
            return Transfer.What->At == S.What->At;
          };
          return Call->contains(S) &&
                 Steps.findAnywhere(Effect::Block | Effect::Wake, IsSameCall) &&
                 dominates(S, W);
        };
        return W.What->Numbers.size() == 1 && W.What->Numbers.front() <= 0 &&
               !W.What->Call && !W.What->IsOneOfMany &&
               !Steps.find(Client.Handle,
                           Effect::Close | EventKind::Store |
                               EventKind::Escape | EventKind::GiveAway |
                               EventKind::ReturnToCaller,
                           MayKeep) &&
               !Steps.findAnywhere(
                   EventKind::Unseen | EventKind::Skip | Effect::Close,
                   [&](const Step &S) {
                     return Call->contains(S) && !isInert(Model, *S.What);
                   }) &&
               Steps.find(Client.Handle, EventKind::Use, ShowsOpen);
      });
  if (!Write)
    return std::nullopt;
  return SkippedEnd{{PathStep::Starts, Write->What->At}, &End, {}};
}

std::vector<HandlePaths> followHandles(const RootModel &Model) {
  // In a large program, leave an object's paths to its class, at far less cost.
  const bool IsLargeProgram = Model.Analyzed.isProgram() &&
                              (Model.boundsMet().contains(Bound::Budget) ||
                               Model.resources().size() > MostResources);
  std::optional<Bindings> Assigned;
  const auto Follow = [&](const Resource &R, const Step &End, bool AsLocal) {
    if (!Assigned)
      Assigned.emplace(Model);
    Scenarios Paths(Model, R, *Assigned, End, AsLocal);
    Paths.run();
    return std::pair(Paths.skipped(), Paths.invalid());
  };

  std::vector<HandlePaths> Found;
  for (const Resource &R : Model.resources()) {
    if (const Step *End = findEndOfLocal(Model, R)) {
      // Once the handle is passed on, the receiver is responsible for it.
      const auto IfFault = [](const Verdict &V) {
        return isFault(V) ? std::optional(V) : std::nullopt;
      };
      auto [Ended, Valid] = Follow(R, *End, /*AsLocal=*/true);
      if (!isFault(Ended) && End != &R.start() &&
          isClosedOnlyOnFailure(Model, R))
        if (const Verdict AtEnd = Follow(R, R.start(), /*AsLocal=*/true).first;
            isFault(AtEnd))
          Ended = AtEnd;
      Found.push_back({R, End->does(Effect::Close) ? Ended : IfFault(Ended),
                       IfFault(Valid)});
      continue;
    }
    if (!R.isWorkOrClient() || R.StartedBy || !R.Handle->inRoot() ||
        !Model.isOwned(R.Handle) || R.start().isGuessed())
      continue;
    const Ending Ends(Model, R);
    const Step *End = findEnd(Model, R, Ends);
    if (!End && !hasNamedRestart(Model, R))
      continue;
    if (IsLargeProgram && R.Handle->Depth > 1) {
      Found.push_back(
          {R, Doubt{Reason::Limit, R.start().site(), {}}, std::nullopt});
      continue;
    }
    const auto UnlessOthersAct = [&](const Verdict &V) {
      // No other code can close what the next iteration of a loop overwrites.
      const auto *Skipped = faultIn<SkippedEnd>(V);
      const bool IsOverwritten = Skipped &&
                                 Skipped->Skip.Kind == PathStep::Starts &&
                                 !Skipped->Path.empty();
      return isFault(V) && !IsOverwritten && !isAboutStart(Model, R, V)
                 ? unlessInDoubt(Ends.doubt(), std::get<Fault>(V))
                 : V;
    };
    auto [Ended, Valid] = Follow(R, End ? *End : R.start(), /*AsLocal=*/false);
    if (End && !isFault(Ended))
      if (std::optional<SkippedEnd> Lost = findForgottenHandle(Model, R, *End))
        Ended = std::move(*Lost);
    Found.push_back({R,
                     End ? std::optional(UnlessOthersAct(Ended)) : std::nullopt,
                     UnlessOthersAct(Valid)});
  }
  return Found;
}

} // namespace lifecycle
