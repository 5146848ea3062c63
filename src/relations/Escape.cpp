#include "relations/Escape.h"
#include "relations/Inquiry.h"
#include "relations/Order.h"
#include "support/Paths.h"

namespace lifecycle {

/// Code that is given a thread can join it, but has no call with which to stop
/// it.
bool Inquiry::isPossible() const {
  const auto CanBeEnded = [&](const Resource *R) {
    return !R->hasOwnThread() ||
           llvm::any_of(R->Type->Calls, [&](const CallRule &Rule) {
             return hasAny(Rule.Does, stepsFor(Action::End));
           });
  };
  return A != Action::End || Model.resourcesAt(&P).empty() ||
         llvm::any_of(Model.resourcesAt(&P), CanBeEnded);
}

/// A library call that is made while the object starts ends nothing, even with
/// a name such as joinGroup.
static bool onlySoundsLikeEnd(const Step &S) {
  return S.Owner->isBootstrap() && !S.In->isDeferred() &&
         S.What->Why == Reason::Uncatalogued;
}

std::optional<Doubt> Inquiry::byHolder() const {
  const auto Resources = Model.resourcesAt(&P);
  const bool IsWork = llvm::any_of(
      Resources, [](const Resource *R) { return R->Type->isWork(); });
  // If the owner joins a thread, a call that only names the thread or sets its
  // priority at startup has not taken ownership of it.
  const auto IsSetUp = [&](const Step &S) {
    return A == Action::End && S.Owner->isBootstrap() &&
           Steps.find(&P, Effect::Wait, anyStep);
  };
  // If the class's users are visible, a getter that none of them calls does not
  // let the work escape.
  const auto IsUnusedGetter = [&](const Step &S) {
    return S.does(EventKind::ReturnToCaller) && S.Owner->Body &&
           S.Owner->Role.Kind == MethodRole::Other &&
           !Index.calls().isCalled(S.Owner->Body->Self.Id, S.Owner->Name) &&
           Model.Analyzed.isClass() &&
           llvm::all_of(Resources, [](const Resource *R) {
             return R->start().Owner->CalledFromOutside;
           });
  };
  // Passing a client, or the object around some work, to other code does not
  // make that code responsible for ending it.
  const auto Holds = [&](const Step &S) {
    if (S.where() == Model.self())
      return false;
    if (S.does(EventKind::GiveAway))
      return Others.canDo(S);
    if (!isDuty())
      return S.does(EventKind::ReturnToCaller) && Others.canDo(S);
    return IsWork && S.where() == &P &&
           !llvm::is_contained(Resources, Model.runnerOf(*S.Owner)) &&
           !onlySoundsLikeEnd(S) && !IsSetUp(S) && !IsUnusedGetter(S) &&
           !(S.What->Call && S.What->Call->Name == ConstructorName);
  };
  const Step *Found = Steps.findAround(
      &P, EventKind::GiveAway | EventKind::ReturnToCaller | EventKind::Escape,
      Holds);
  return Found ? std::optional(doubtAt(*Found)) : std::nullopt;
}

static bool isMadeByShutdown(const RootModel &Model, const Function &Lambda) {
  return Model.Index.findMethod(*Model.rootClass(), [&](const Method &M) {
    return (M.Kind == Method::Destructor ||
            Model.Index.roleOf(*M.Signature).ends()) &&
           Model.Index.modRef().mayCall(M.Signature->Target.Id, Lambda.Self.Id);
  });
}

/// Code that stores a lambda which refers to the root may call it at any time.
std::optional<Doubt> Inquiry::byIdleLambda() const {
  const Route Way{lastMember(P), Model.self()};
  if (!Model.rootClass() || !P.inRoot() || !Way.Member)
    return std::nullopt;
  for (const Function *Lambda : Model.idleLambdas())
    if ((isDuty() || isMadeByShutdown(Model, *Lambda)) &&
        Others.isInModRef(Lambda->Self.Id, Way))
      return Doubt{Reason::UnknownCallee, Lambda->At, {}};
  // A shutdown may also bind one of the root's methods, and queue that.
  for (const Method &M : Model.rootClass()->Methods) {
    const Symbol &Name = M.Signature->Target;
    const Function *Bound =
        isDuty() && Index.calls().isCallback(Name.Id)
            ? Index.Facts.function(Name, Model.Analyzed.home())
            : nullptr;
    if (Bound && M.Visibility != Access::Public &&
        isMadeByShutdown(Model, *Bound) && Others.isInModRef(Name.Id, Way))
      return Doubt{Reason::UnknownCallee, Bound->At, Bound->Name};
  }
  return std::nullopt;
}

/// Code that keeps a pointer to the root may call its public methods at any
/// time.
std::optional<Doubt> Inquiry::byHolderOfRoot() const {
  if (!Model.rootClass() || !P.inRoot() || !lastMember(P))
    return std::nullopt;
  const Step *Published =
      Steps.find(Model.self(), EventKind::GiveAway, anyStep);
  const auto IsOnOffer = [&](const Step &S) {
    return S.Owner->Kind == EntryPoint::Method &&
           S.Owner->Visibility == Access::Public &&
           S.Owner->Role.Kind == MethodRole::Other && !Others.isRestart(S);
  };
  return Published && Steps.find(&P, stepsFor(A), IsOnOffer)
             ? std::optional(doubtAt(*Published))
             : std::nullopt;
}

/// Some of the object's own code or members may not be visible.
std::optional<Doubt> Inquiry::byUnseenPart() const {
  if (!Model.rootClass() || !P.inRoot() || !P.Parent)
    return std::nullopt;
  if (!Model.Analyzed.isClass())
    for (const Callee *Unseen :
         Index.Facts.unseenFunctionsOf(symbolOf(*Model.rootClass()).Id))
      if (!isDuty() ||
          parseFunctionName(Unseen->Name, Index.Libraries.words()).Role.ends())
        return Doubt{Reason::UnseenBody, Model.Analyzed.At, Unseen->Name};
  // A base that downcasts `this` accesses the members of the derived class.
  if (P.topMember()->Via.Kind == Selector::Member && !Model.memberAround(&P))
    return Doubt{Reason::HandedOut, Model.Analyzed.At, {}};
  for (const AccessPath *Part = &P; Part->Parent; Part = Part->Parent)
    for (const Type *Holder : Part->Via == HandedIn
                                  ? Part->Parent->Constructed
                                  : decltype(Part->Constructed)())
      if (const Callee *Unseen = Index.modRef().findUnseenMethod(Holder->Name);
          Unseen && A == Action::End)
        return Doubt{Reason::UnseenBody, Model.Analyzed.At,
                     Unseen->QualifiedName};
  return std::nullopt;
}

StepList Inquiry::findAbleCalls() const {
  StepList Able;
  for (const StepList *Escapes : Model.escapesToward(P)) {
    const auto Ways = Model.routes(*Escapes->front(), P);
    llvm::copy_if(*Escapes, std::back_inserter(Able),
                  [&](const Step *S) { return Others.canDo(*S, Ways); });
  }

  const bool IsGlobal = Model.isReachableFromGlobal(P);
  if (IsGlobal || Steps.findAround(&P, EventKind::GiveAway, anyStep))
    Steps.findAnywhere(EventKind::Skip | EventKind::Unseen, [&](const Step &S) {
      if ((S.What->HasModRef || !IsGlobal || !Remedies.empty()) &&
          Others.canDoUngiven(S))
        Able.push_back(&S);
      return false;
    });
  return Able;
}

std::optional<Doubt> Inquiry::byCall(StepFilter InTime) const {
  StepList ForRemedies;
  const auto [Entry, IsNew] =
      Model.AbleCalls.try_emplace({Remedies.empty() ? &P : nullptr, A});
  StepList &Able = Remedies.empty() ? Entry->second : ForRemedies;
  if (IsNew || !Remedies.empty())
    Able = findAbleCalls();
  const auto *Found =
      llvm::find_if(Able, [&](const Step *S) { return InTime(*S); });
  return Found == Able.end() ? std::nullopt : std::optional(doubtAt(**Found));
}

bool isInert(const RootModel &Model, const Event &Call) {
  if (!hasAny(Call.Does, EventKind::Skip))
    return false;
  const uint64_t Called = Call.Call->Target.Id;
  return !Model.Index.isLive(Called) && !Model.Index.modRef().mayAct(Called) &&
         !Model.Index.modRef().mayCallUnseen(Called);
}

Doubt doubtAt(const Step &S) {
  const Callee *Call = S.What->Call;
  if (S.does(EventKind::ReturnToCaller))
    return {Reason::HandedOut, S.What->At, S.Owner->Name};
  // In a template, a callee may have only an unqualified name.
  return {S.does(EventKind::GiveAway) ? Reason::HandedOut : S.What->Why,
          S.What->At,
          !Call                         ? StringRef()
          : Call->QualifiedName.empty() ? Call->Name
                                        : Call->QualifiedName,
          &S};
}

std::optional<Doubt> Inquiry::run(StepFilter InTime, Suspects Who) const {
  if (!isPossible())
    return std::nullopt;
  if (std::optional<Doubt> Found = doubtFromUnparsedCode(Model, P))
    return Found;
  if (std::optional<Doubt> Found = byCall(InTime);
      Found || Who == Suspects::CallsInTime)
    return Found;
  if (Who != Suspects::Holders)
    if (std::optional<Doubt> Found = byStranger(InTime))
      return Found;
  for (const auto Ask :
       {&Inquiry::byAlias, &Inquiry::byDeclaration,
        &Inquiry::byPointerIntoGlobal, &Inquiry::byHolder,
        &Inquiry::byIdleLambda, &Inquiry::byUnseenPart, &Inquiry::byOutsider})
    if (std::optional<Doubt> Found = (this->*Ask)())
      return Found;
  return Who == Suspects::NoCallers ? std::nullopt : byHolderOfRoot();
}

std::optional<Doubt> doubtAbout(const RootModel &Model, const AccessPath &P,
                                Action A, StepFilter InTime, Suspects Who) {
  return Inquiry(Model, P, A).run(InTime, Who);
}

std::optional<Doubt> doubtAbout(const RootModel &Model, const AccessPath &Part,
                                llvm::ArrayRef<const Callee *> Remedies,
                                StepFilter InTime) {
  return Inquiry(Model, Part, Action::End, Remedies)
      .run(InTime, Suspects::Anyone);
}

} // namespace lifecycle
