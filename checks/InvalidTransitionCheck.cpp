#include "checks/InvalidTransitionCheck.h"
#include "findings/Wording.h"
#include "fix/Fixes.h"
#include "relations/ConditionSolver.h"
#include "relations/Order.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// The scope of the callback around \p S, if the handle of \p S runs it.
static const Scope *findOwnCallback(const Step &S) {
  const Scope *In = S.In;
  while (In->Parent && In->Of->Kind < Region::Nested)
    In = In->Parent;
  if (!In->Parent) {
    const Step *From = S.Owner->Registration;
    return From && From->where() == S.where() ? In : nullptr;
  }
  if (In->Of->Kind != Region::Handed || In->End == S.Owner->Steps.size())
    return nullptr;
  const Step &Attach = S.Owner->Steps[In->End];
  return Attach.does(Effect::Attach) && Attach.where() == S.where() ? In
                                                                    : nullptr;
}

static Witness pathTo(const Step &Close, const Scope &Callback) {
  Witness Path;
  for (const Scope *In = Close.In; In != &Callback; In = In->Parent)
    if (const Function *Called = In->Of->Called;
        Called && !Called->Name.empty())
      Path.insert(Path.begin(), {PathStep::Enters, In->At, Called->Name});
  return Path;
}

static void findCloseByOwnCallback(const RootModel &Model,
                                   const Resource &Client,
                                   ResultTable &Results) {
  if (!Client.is(ResourceKind::Client))
    return;
  for (const Step *Close :
       Model.steps().findAll(Client.Handle, Effect::NotReentrant, anyStep)) {
    const Scope *Callback = findOwnCallback(*Close);
    // A flag may tell the callback that the client is not running it.
    const auto IsFlag = [&](const AccessPath *P) { return isFlag(Model, P); };
    if (Callback && !Close->What->IsOneOfMany &&
        llvm::none_of(testedBy(Close->guards(Callback)), IsFlag))
      return Results.add(Obligation::Valid, Client,
                         InvalidCall{InvalidCall::OnItself, Close->What,
                                     Close->What->At,
                                     pathTo(*Close, *Callback)});
  }
}

/// Finds a destructor that always joins through a pointer which the class never
/// sets. An object on which no other code has started a thread cannot be
/// destroyed.
static void findJoinsThroughNull(const RootModel &Model, ResultTable &Results) {
  const Class *Own = Model.Analyzed.isClass() ? Model.rootClass() : nullptr;
  if (!Own || Model.Index.isAbstract(*Own))
    return;
  const auto MaySet = [](const Step &S) {
    return S.Owner->Kind != EntryPoint::Destructor;
  };
  for (const Step *Join : Model.strayCalls()) {
    const AccessPath &Handle = *Join->where();
    const Field *Member = Model.memberAround(&Handle);
    if (Join->Owner == &Model.last() && Join->does(Effect::Wait) &&
        Join->What->Resource->JoinsOnce && Handle.Depth == 1 && Member &&
        Member->Visibility == Access::Public && isPointer(Model, Handle) &&
        Handle.Initial == 0 && !Handle.HoldsUnknown && alwaysRuns(*Join) &&
        !Model.steps().find(&Handle, EventKind::Write | Effect::Start, MaySet))
      Results.add(
          Obligation::Valid, Join,
          InvalidCall{
              InvalidCall::DestroyedUnstarted, Join->What, Join->site(), {}});
  }
}

void findInvalidCalls(const RootModel &Model,
                      llvm::ArrayRef<HandlePaths> Handles,
                      ResultTable &Results) {
  for (const HandlePaths &Next : Handles)
    if (Next.Valid)
      Results.add(Obligation::Valid, Next.Of, *Next.Valid);
  findJoinsThroughNull(Model, Results);
  if (reachesShutdown(Model))
    for (const Resource &Client : Model.resources())
      findCloseByOwnCallback(Model, Client, Results);
}

static StringRef shapeOf(InvalidCall::Form Kind) {
  static constexpr llvm::StringLiteral Shapes[] = {
      "never-started",       "destroyed-unstarted", "ended-twice",
      "joined-after-detach", "overwritten",         "ended-by-itself"};
  static_assert(std::size(Shapes) == InvalidCall::OnItself + 1);
  return Shapes[Kind];
}

static std::string wordingOf(const InvalidCall &Fault, bool IsOfClass) {
  const Activity Does = Fault.Call->Does;
  const std::string Done = hasAny(Does, Effect::Wait)     ? " is joined"
                           : hasAny(Does, Effect::Detach) ? " is detached"
                                                          : " is closed";
  switch (Fault.Kind) {
  case InvalidCall::NeverStarted:
    return Done + " on a path that never starts it";
  case InvalidCall::DestroyedUnstarted:
    return Done + (IsOfClass ? " by the destructor" : "") +
           " even if it was never started";
  case InvalidCall::Again:
    return Done + " after it has already ended";
  case InvalidCall::Detached:
    return Done + " after it has been detached";
  case InvalidCall::Overwrites:
    return " is replaced while it is still joinable";
  case InvalidCall::OnItself:
    return hasAny(Does, Effect::Wait) ? " joins itself"
                                      : Done + " by its own callback";
  }
  llvm_unreachable("unknown kind of invalid call");
}

void checkInvalidTransition(const RootModel &Model, const ResultTable &Results,
                            Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<InvalidCall>()) {
    const Resource *R = Owed.Of;
    const std::string Name =
        R ? describe(*R) : "thread " + quoted(Owed.Origin->where());
    Finding &Found = Out.report(
        Fault.Site, Name + wordingOf(Fault, Model.Analyzed.isClass()),
        *Owed.Origin, Fault.Call->At);
    Found.Shape = shapeOf(Fault.Kind);
    if (Fault.Kind == InvalidCall::DestroyedUnstarted)
      Out.happensIfNeverStarted();
    if (R && Fault.Kind == InvalidCall::Overwrites)
      Found.Edits = joinBeforeRestart(Model, *R, Fault, Out.TextOf);
    else if (R)
      Found.Edits = R->canBeJoined()
                        ? addGuard(Model, *R, Fault, Out.TextOf)
                        : clearAfterClose(Model, *R, Fault, Out.TextOf);
    addPath(Fault.Path, Found);
    if (Fault.Site != Fault.Call->At)
      Found.note(Fault.Call->At, "the call leads here");
  }
}

} // namespace lifecycle
