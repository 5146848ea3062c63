#include "relations/Escape.h"
#include "graph/Slice.h"
#include "relations/EscapeRoutes.h"
#include "relations/Order.h"
#include "support/Paths.h"

namespace lifecycle {

namespace {

class Inquiry {
public:
  Inquiry(const RootModel &Model, const AccessPath &P, Action A,
          llvm::ArrayRef<const Callee *> Remedies = {})
      : Model(Model), Index(Model.Index), Steps(Model.steps()), P(P), A(A),
        Remedies(Remedies) {}

  std::optional<Doubt> run(StepFilter InTime, Suspects Who) const;

private:
  bool isPossible() const;
  bool isDuty() const { return A == Action::End || A == Action::Wait; }
  std::optional<Doubt> byOutsider() const;
  std::optional<Doubt> byHolder() const;
  std::optional<Doubt> byIdleLambda() const;
  std::optional<Doubt> byHolderOfRoot() const;
  std::optional<Doubt> byUnseenPart() const;
  std::optional<Doubt> byCall(StepFilter InTime) const;
  std::optional<Doubt> byStranger(StepFilter InTime) const;
  std::optional<Doubt> byAlias() const;
  std::optional<Doubt> byDeclaration() const;
  std::optional<Doubt> byPointerIntoGlobal() const;
  bool isInsider(const Function &F) const;
  StepList findAbleCalls() const;

  const RootModel &Model;
  const ProgramIndex &Index;
  const EntryPointTable &Steps;
  const AccessPath &P;
  const Action A;
  /// If P is a project object, the methods that perform the action on it.
  const llvm::ArrayRef<const Callee *> Remedies;
  const EscapeRoutes Others{Model, P, A, Remedies};
};

} // namespace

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

/// Whether the steps cover \p F, as a method of the root or a nested helper.
bool Inquiry::isInsider(const Function &F) const {
  if (!Model.Analyzed.isClass())
    return Model.Analyzed.hasFunction(F) ||
           (Model.hasReached(F) &&
            (!Model.rootClass() || F.Kind == Function::Lambda ||
             Index.calls().isCallback(F.Self.Id)));
  const StringRef Owner = Index.Facts.classNamed(F.Owner);
  return Index.anyInHierarchy(*Model.rootClass(), [&](const Class &Part) {
    StringRef Rest = Owner;
    return Rest.consume_front(Part.Self->Name) &&
           (Rest.empty() || (Rest.consume_front("::") && Model.hasReached(F)));
  });
}

std::optional<Doubt> Inquiry::byOutsider() const {
  if (!Model.rootClass() || !P.inRoot())
    return std::nullopt;
  const AccessPath *Leaf = lastMember(P);
  const auto [Declarer, Top] = Model.declarationOf(*P.topMember());
  // Other derived classes also name a base's protected member, but in other
  // objects.
  if (Leaf && (!Top || (Declarer != Model.rootClass() &&
                        Top->Visibility != Access::Public)))
    return std::nullopt;
  const MemberName Named = Leaf ? Others.nameOf(*P.topMember())
                                : MemberName{Model.Analyzed.Name, {}};
  const bool IsDirect = !Leaf || Leaf == P.topMember();
  const AccessKind Wanted =
      IsDirect ? waysTo(A)
               : AccessKind::Drop | AccessKind::LetOut | AccessKind::Enter;
  for (const MemberUse &Use : Index.members().usesOf(Named, Wanted)) {
    if (Use.Class.empty() || isInsider(*Use.By))
      continue;
    const Route Way{Leaf, P.topMember()};
    if (IsDirect || hasAny(Use.Does, AccessKind::Drop) ||
        Others.isInModRef(Use.By->Self.Id, Way) ||
        (hasAny(Use.Does, AccessKind::LetOut) && Others.isOffered(Way)))
      return Doubt{Reason::HandedOut, Use.At, Use.By->Name};
  }
  return std::nullopt;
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

/// Functions that were not followed can access a global. In a module any of
/// them may run; in a program, only those that an unknown call may reach.
std::optional<Doubt> Inquiry::byStranger(StepFilter InTime) const {
  if (Model.rootClass() || !P.inRoot() || !Model.isReachableFromGlobal(P))
    return std::nullopt;
  const Step *Unknown = Steps.findAnywhere(
      EventKind::Unseen | EventKind::Escape, [&](const Step &S) {
        const Event &Call = *S.What;
        if (S.does(EventKind::Escape))
          return !S.where() && Call.Why == Reason::UnknownCallee && InTime(S);
        return InTime(S) && (!Call.HasModRef || Index.modRef().mayCallUnseen(
                                                    Call.Call->Target.Id));
      });
  if (!Unknown && Model.Analyzed.isProgram())
    return std::nullopt;

  const Function *Global = P.topMember()->Definition;
  const bool IsHidden =
      Global && (Global->Self.Internal || Global->Signature->IsPrivate ||
                 (A == Action::Wait && isSourceFile(Global->Self.DeclaredIn)));
  // Anyone can call the function that returns a static local.
  if (Unknown && (!IsHidden || Global->Kind == Function::StaticLocal))
    return doubtAt(*Unknown);
  for (const MemberUse &Use : Index.members().usesOf(
           {{}, P.topMember()->Via.Name},
           waysTo(A) | AccessKind::Enter | AccessKind::Return))
    if (Use.Class.empty() && !isInsider(*Use.By) &&
        (!Global->Self.Internal || Use.At.File == Global->At.File))
      return Doubt{Reason::HandedOut, Use.At, Use.By->Name};
  return std::nullopt;
}

/// Whether a library call fills \p Member, as for a pipe, and nothing else
/// does. Such a member is a distinct handle, and not an alias.
static bool isFilledByLibrary(const EntryPointTable &Steps,
                              const AccessPath &Member) {
  const AccessPath *Filled = Member.Via == AnyElement ? Member.Parent : &Member;
  return Member.inRoot() && !Member.HoldsUnknown && Member.PointsTo.empty() &&
         Steps.find(Filled, EventKind::Write, [](const Step &S) {
           return S.What->Call && S.What->Call->InLibrary;
         });
}

/// In code without classes, handles pass through tables and casts that are not
/// followed, so a call that ends an unknown handle may end this one. The same
/// holds for a handle that is looked up in a library's registry.
std::optional<Doubt> Inquiry::byAlias() const {
  // A handle that is never stored anywhere has no aliases.
  const bool StaysInLocal =
      !P.Parent && !P.isMemberOrGlobal() &&
      P.origin() != AccessPath::External &&
      llvm::all_of(Model.resourcesAt(&P), [](const Resource *R) {
        const CallRule *Start = R->start().What->Rule;
        return Start && Start->Handle.Kind == Operand::Out;
      });
  if (!isDuty() || !Remedies.empty() || StaysInLocal)
    return std::nullopt;
  const auto Resources = Model.resourcesAt(&P);
  const Effect Calls = A == Action::Wait ? Effect::Wait | Effect::Detach
                                         : Effect::Stop | Effect::Close;
  for (const Step *S : Model.strayCalls()) {
    const auto MayBeOn = [&](const Resource *R) {
      // Descriptors are copied between members, but handles of work are not.
      const Field *Named = Model.declarationOf(*S->where()).second;
      const bool IsOtherMember = R->Type->isWork() && Named &&
                                 Named != Model.declarationOf(P).second &&
                                 Model.declarationOf(P).second;
      return R->Type == S->What->Resource && !IsOtherMember &&
             !mayReach(*S, R->start());
    };
    // A copy in a local variable is a separate access path from the handle.
    const bool IsLocalCopy = S->What->IsOneOfMany && !S->where()->Parent &&
                             S->where()->origin() == AccessPath::Fresh;
    // A thread that detaches itself is no more awaited than it was before.
    const bool IsSelfDetach = S->does(Effect::Detach) && !S->where()->Parent &&
                              Model.runnerOf(*S->Owner);
    if (S->does(Calls) && !S->where()->IsHandle && !IsLocalCopy &&
        !IsSelfDetach && !isFilledByLibrary(Steps, *S->where()) &&
        (!Model.Analyzed.isClass() ||
         S->where()->Via.Kind == Selector::Implicit) &&
        llvm::any_of(Resources, MayBeOn))
      return Doubt{Reason::ManyObjects, S->What->At, {}};
  }
  return std::nullopt;
}

/// Whether \p F is local to its file, and nothing there calls or names it.
static bool isUnused(const ProgramIndex &Index, const Function &F) {
  return F.Kind == Function::Ordinary && F.Owner == 0 && F.Self.Internal &&
         !Index.calls().isCallback(F.Self.Id) &&
         Index.calls().directCallersOf(F.Self.Id).empty();
}

/// For a handle in a global outside the root, checks whether a function that
/// was not followed names it.
std::optional<Doubt> Inquiry::byDeclaration() const {
  if (!isDuty() || P.origin() != AccessPath::Global)
    return std::nullopt;
  const AccessPath *Named = lastMember(P);
  const MemberName Name = Named && Named->Parent
                              ? Others.nameOf(*Named)
                              : MemberName{{}, P.root().Via.Name};
  for (const MemberUse &Use :
       Index.members().usesOf(Name, waysTo(A) | AccessKind::Return))
    if (!Model.hasReached(*Use.By) && !isUnused(Index, *Use.By))
      return Doubt{Reason::HandedOut, Use.At, Use.By->Name};
  return std::nullopt;
}

/// A module may hand out a pointer to one of its structs, and end the handle in
/// it when that pointer comes back.
std::optional<Doubt> Inquiry::byPointerIntoGlobal() const {
  if (!isDuty() || Model.Analyzed.Kind != Owner::Module || !P.inRoot() ||
      !isOneOfMany(P) || !Model.declarationOf(P).first ||
      Steps.find(&P, stepsFor(A), anyStep))
    return std::nullopt;
  const AccessKind Ends = A == Action::End ? AccessKind::End : AccessKind::Wait;
  for (const MemberUse &Use : Index.members().usesOf(Others.nameOf(P), Ends))
    return Doubt{Reason::ManyObjects, Use.At, Use.By->Name};
  return std::nullopt;
}

std::optional<Doubt> doubtFromUnparsedCode(const RootModel &Model,
                                           const AccessPath &P) {
  const AccessPath *Named = &P;
  while (Named->Parent && Named->Via.Kind != Selector::Member)
    Named = Named->Parent;
  // Code in another function cannot name a local.
  if (Named->Via.Name.empty() || Named->IsRootsLocal)
    return std::nullopt;
  const Class *Declarer = Model.declarationOf(*Named).first;
  const Function *Global = Named->Definition;
  const bool IsGlobal = Global || !Named->Parent;
  // No other source file can name what a source file keeps to itself. C lets
  // each file repeat the definition of a struct.
  const StringRef Home = Declarer && !Declarer->IsPlain    ? Declarer->At.File
                         : Global && Global->Self.Internal ? Global->At.File
                                                           : StringRef();
  for (const Mention &Next : Model.Index.Facts.mentionsOf(Named->Via.Name)) {
    const bool IsOfOtherClass =
        Next.Class != 0 && (!Declarer || symbolOf(*Declarer).Id != Next.Class);
    const bool IsOfOtherKind =
        IsGlobal ? Next.Kind == Mention::Member && Global && Global->Owner == 0
                 : Next.Kind == Mention::Global;
    const bool IsOutOfScope = isSourceFile(Home) &&
                              isSourceFile(Next.At.File) &&
                              Next.At.File != Home;
    if (!IsOfOtherClass && !IsOfOtherKind && !IsOutOfScope)
      return Doubt{Reason::Unparsed, Next.At, {}};
  }
  return std::nullopt;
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
