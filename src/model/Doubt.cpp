#include "model/Doubt.h"

namespace lifecycle {

namespace {

class Inquiry {
public:
  Inquiry(const SubjectModel &Model, const Place &P, Action A,
          llvm::ArrayRef<const Callee *> Remedies = {})
      : Model(Model), Index(Model.Index), Steps(Model.steps()), P(P), A(A),
        Remedies(Remedies) {}

  std::optional<Doubt> run(StepFilter InTime, Suspects Who) const;

private:
  bool isPossible() const;
  bool isDuty() const { return A == Action::End || A == Action::Wait; }
  std::optional<Doubt> byOutsider() const;
  std::optional<Doubt> byHolder() const;
  std::optional<Doubt> byKeeperOfSubject() const;
  std::optional<Doubt> byUnseenPart() const;
  std::optional<Doubt> byCall(StepFilter InTime) const;
  std::optional<Doubt> byStranger(StepFilter InTime) const;
  std::optional<Doubt> byAlias() const;
  MemberName nameOf(const Place &Member) const;
  bool isInsider(const Function &F) const;
  bool isInFootprint(uint64_t Function, const Route &Way) const;
  bool mayComeBy(uint64_t Function, const Route &Way) const;
  bool mayEnter(uint64_t Function, const Place &Member) const;
  bool isDoneSomewhere(const Place &Member, Touch Also = Touch::None) const;
  bool isOffered(const Route &Way) const;
  bool isOfferedBySubject() const;
  bool isRestart(const Step &End) const;
  bool canDo(const Step &Escape, llvm::ArrayRef<Route> Ways) const;
  bool canDo(const Step &Escape) const {
    return canDo(Escape, Model.routes(Escape, P));
  }
  StepList findAbleCalls() const;
  bool mayTouch(uint64_t Function, const Place &Member, Touch Wanted) const;
  bool readFootprint(uint64_t Function, const Route &Way) const;
  bool findOffer(const Route &Way) const;
  bool canDoUngiven(const Step &Call) const;

  const SubjectModel &Model;
  const ProgramIndex &Index;
  const Traces &Steps;
  const Place &P;
  const Action A;
  /// The methods that do it, for an object of the project's.
  const llvm::ArrayRef<const Callee *> Remedies;

  mutable llvm::DenseMap<std::pair<const Place *, unsigned>, const SymbolSet *>
      Touchers;
  mutable llvm::DenseMap<std::tuple<uint64_t, const Place *, const Place *>,
                         bool>
      Answers;
};

} // namespace

static Activity stepsFor(Action A) {
  const Effect Ends = Effect::Stop | Effect::StopAttached | Effect::Request |
                      Effect::Interrupt | Effect::Close;
  switch (A) {
  case Action::End:
    return Ends;
  case Action::Wait:
    return Effect::Wait;
  case Action::Write:
    return Deed::Write;
  case Action::Wake:
    return Ends | Effect::Wake;
  }
  llvm_unreachable("unknown action");
}

/// Whoever is handed a thread can join it, but has no call to end it with.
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

MemberName Inquiry::nameOf(const Place &Member) const {
  const Class *Declarer = Model.declarationOf(Member).first;
  return {Declarer ? Declarer->Self->Name : StringRef(), Member.Via.Name};
}

/// The subject's methods are all in the steps, as are the helpers nested in it.
bool Inquiry::isInsider(const Function &F) const {
  if (!Model.Judged.isClass())
    return Model.Judged.hasFunction(F) ||
           (Model.hasReached(F) &&
            (!Model.subject() || F.Kind == Function::Lambda));
  const StringRef Owner = Index.Facts.classNamed(F.Owner);
  return Index.anyInHierarchy(*Model.subject(), [&](const Class &Part) {
    StringRef Rest = Owner;
    return Rest.consume_front(Part.Self->Name) &&
           (Rest.empty() || (Rest.consume_front("::") && Model.hasReached(F)));
  });
}

bool Inquiry::isDoneSomewhere(const Place &Member, Touch Also) const {
  const MemberName Name = nameOf(Member);
  return Index.footprints().findUnseenMethod(Name.Class) ||
         !Index.members().usesOf(Name, waysTo(A) | Also).empty();
}

bool Inquiry::mayTouch(uint64_t Function, const Place &Member,
                       Touch Wanted) const {
  const SymbolSet *&Known = Touchers[{&Member, static_cast<unsigned>(Wanted)}];
  Known =
      Known ? Known : &Index.footprints().touchersOf(nameOf(Member), Wanted);
  return Known->contains(Function);
}

/// All heirs share a base's private member, but it is reached in this object
/// only through a method that this object's class offers.
bool Inquiry::mayEnter(uint64_t Function, const Place &Member) const {
  const Footprints &Prints = Index.footprints();
  const auto [Declarer, Declared] = Model.declarationOf(Member);
  const auto &Made = Member.Parent ? Member.Parent->Constructed : P.Constructed;
  const Class *Heir =
      Made.size() == 1 ? Index.Facts.classOf(Made.front(), Model.Judged.home())
                       : nullptr;
  if (!Heir || !Declared || Heir == Declarer ||
      Declared->Visibility != Access::Private)
    return true;
  const MemberName Name = nameOf(Member);
  const auto IsFriend = [&](const MemberUse &Use) {
    return Index.Facts.classNamed(Use.By->Owner) != Name.Class;
  };
  if (llvm::any_of(Index.members().usesOf(Name, waysTo(A)), IsFriend))
    return true;
  return Index.anyInHierarchy(*Heir, [&](const Class &Part) {
    return Prints.findUnseenMethod(Part.Self->Name) ||
           llvm::any_of(Part.Methods, [&](const Method &M) {
             const uint64_t Id = M.Signature->Target.Id;
             const bool IsOffered =
                 &Part == Heir ||
                 (M.Visibility == Access::Public && M.Kind == Method::Ordinary);
             return IsOffered && Prints.mayTouchOwn(Id, Name, waysTo(A)) &&
                    Prints.mayCall(Function, Id);
           });
  });
}

/// Code gets at a member of a member only by naming both.
bool Inquiry::mayComeBy(uint64_t Function, const Route &Way) const {
  if (!mayTouch(Function, *Way.Member, waysTo(A)) ||
      !mayEnter(Function, *Way.Member))
    return false;
  if (!P.isWithin(Way.Member))
    return true;
  for (const Place *Outer = Way.Member;
       Outer->Parent && (Outer = lastMember(*Outer->Parent, Way.Entered));)
    if (Outer->Parent && Outer->Declared && Outer->Declared->Class &&
        !mayTouch(Function, *Outer, waysTo(A) | Touch::Enter | Touch::Return))
      return false;
  return true;
}

bool Inquiry::isInFootprint(uint64_t Function, const Route &Way) const {
  const auto [Entry, IsNew] =
      Answers.try_emplace({Function, Way.Member, Way.Entered});
  if (IsNew)
    Entry->second = readFootprint(Function, Way);
  return Entry->second;
}

bool Inquiry::readFootprint(uint64_t Function, const Route &Way) const {
  const Footprints &Prints = Index.footprints();
  if (!Remedies.empty())
    return llvm::any_of(Remedies,
                        [&](const Callee *Remedy) {
                          return Prints.mayCall(Function, Remedy->Target.Id);
                        }) ||
           (P.isStatic() && Prints.mayCallUnseen(Function));
  const Field *Declared = Model.declarationOf(*Way.Member).second;
  if (mayComeBy(Function, Way) ||
      (Declared && Declared->Visibility == Access::Public &&
       Prints.mayCallUnseen(Function)))
    return true;
  // An object that derives from its handle acts on it without naming a member.
  for (const Type *Made : P.Constructed)
    if (Made->Class && Prints.mayTouch(Function, {Made->Name, {}}, waysTo(A)))
      return true;
  // The destruction of an object around it may do it as well.
  for (const Place *Around = lastMember(P, Way.Entered); Around;
       Around = Around->Parent ? lastMember(*Around->Parent, Way.Entered)
                               : nullptr)
    if (mayTouch(Function, *Around, Touch::Drop))
      return (P.Declared && !P.Declared->TriviallyDestructible) ||
             isDoneSomewhere(*Way.Member);
  return false;
}

bool Inquiry::isRestart(const Step &End) const {
  return llvm::any_of(Model.resourcesAt(&P), [&](const Resource *R) {
    return isPartOfRestart(Model, End, *R);
  });
}

/// Whether some method does it, which unseen code could then call.
bool Inquiry::isOfferedBySubject() const {
  const auto IsOnOffer = [&](const Step &S) {
    return !S.isByDestructor() && !S.Owner->isBootstrap() && !isRestart(S);
  };
  const auto PassesOn = [&](const Step &S) {
    return S.where() != Model.self() &&
           (S.does(Deed::ReturnToCaller | Deed::GiveAway) || S.In->isHanded() ||
            !S.Owner->origin().isBootstrap()) &&
           canDo(S);
  };
  return Steps.find(&P, stepsFor(A), IsOnOffer) ||
         (!Remedies.empty() && Steps.find(&P, Deed::Delegate, IsOnOffer)) ||
         Steps.findAround(&P,
                          Deed::Escape | Deed::ReturnToCaller | Deed::GiveAway,
                          PassesOn);
}

/// Whether code that is not seen, and has come this \p Way, has a means to it.
bool Inquiry::isOffered(const Route &Way) const {
  const std::tuple Key(uint64_t{0}, Way.Member, Way.Entered);
  if (const auto Found = Answers.find(Key); Found != Answers.end())
    return Found->second;
  const bool IsOffered = findOffer(Way);
  return Answers[Key] = IsOffered;
}

bool Inquiry::findOffer(const Route &Way) const {
  if (!Way.Member)
    return true;
  const bool ThroughSubject =
      Way.Entered == Model.self() && Way.Member == lastMember(P);
  const Place &Gate = ThroughSubject ? *P.topMember() : *Way.Member;
  const auto [Declarer, Declared] = Model.declarationOf(Gate);
  if (!Declared || Declared->Visibility != Access::Private ||
      Index.footprints().findUnseenMethod(Declarer->Self->Name))
    return true;
  if (!ThroughSubject)
    return isDoneSomewhere(Gate, Touch::Return);
  return isOfferedBySubject() ||
         Index.anyInHierarchy(*Model.subject(), [&](const Class &Part) {
           return Index.footprints().findUnseenMethod(Part.Self->Name);
         });
}

bool Inquiry::canDo(const Step &Escape, llvm::ArrayRef<Route> Ways) const {
  const Event &Call = *Escape.What;
  return llvm::any_of(Ways, [&](const Route &Way) {
    // A library may destroy the object that it is given.
    if ((!Way.Member && (Remedies.empty() || !Call.HasFootprint)) ||
        Call.Why == Reason::Uncatalogued || Call.Rule)
      return true;
    return Call.HasFootprint && !Escape.does(Deed::GiveAway)
               ? isInFootprint(Call.Call->Target.Id, Way)
               : isOffered(Way);
  });
}

/// For a call that could come by the place without being given it.
bool Inquiry::canDoUngiven(const Step &Call) const {
  const Route Way{lastMember(P), &P.root()};
  // The part's own method, called on some other object, does not end this one.
  const auto IsOnOther = [&](const Step &S) {
    return S.What->At == Call.What->At && S.where() != &P &&
           (S.where()->origin() == Place::Global || Model.isOwned(S.where()));
  };
  if (llvm::any_of(Remedies,
                   [&](const Callee *Remedy) {
                     return Remedy->Target.Id == Call.What->Call->Target.Id;
                   }) &&
      Steps.findAnywhere(Deed::Delegate, IsOnOther))
    return false;
  if (!Way.Member)
    return !Call.What->HasFootprint;
  return Call.What->HasFootprint
             ? isInFootprint(Call.What->Call->Target.Id, Way)
             : isOffered(Way);
}

std::optional<Doubt> Inquiry::byOutsider() const {
  if (!Model.subject() || !P.inSubject())
    return std::nullopt;
  const Place *Leaf = lastMember(P);
  const auto [Declarer, Top] = Model.declarationOf(*P.topMember());
  // A base's protected member is named by its other heirs, in other objects.
  if (Leaf && (!Top || (Declarer != Model.subject() &&
                        Top->Visibility != Access::Public)))
    return std::nullopt;
  const MemberName Named =
      Leaf ? nameOf(*P.topMember()) : MemberName{Model.Judged.Name, {}};
  const bool IsDirect = !Leaf || Leaf == P.topMember();
  const Touch Wanted =
      IsDirect ? waysTo(A) : Touch::Drop | Touch::LetOut | Touch::Enter;
  for (const MemberUse &Use : Index.members().usesOf(Named, Wanted)) {
    if (Use.Class.empty() || isInsider(*Use.By))
      continue;
    const Route Way{Leaf, P.topMember()};
    if (IsDirect || hasAny(Use.Does, Touch::Drop) ||
        isInFootprint(Use.By->Self.Id, Way) ||
        (hasAny(Use.Does, Touch::LetOut) && isOffered(Way)))
      return Doubt{Reason::HandedOut, Use.At, Use.By->Name};
  }
  return std::nullopt;
}

/// What a library is called for as the object starts, such as joinGroup, ends
/// nothing.
static bool onlySoundsLikeEnd(const Step &S) {
  return S.Owner->isBootstrap() && !S.In->isDeferred() &&
         S.What->Why == Reason::Uncatalogued;
}

std::optional<Doubt> Inquiry::byHolder() const {
  const auto Resources = Model.resourcesAt(&P);
  const bool IsWork = llvm::any_of(
      Resources, [](const Resource *R) { return R->Type->isWork(); });
  // To lend a client, or the object around some work, hands on no duty.

  const auto Holds = [&](const Step &S) {
    if (S.where() == Model.self())
      return false;
    if (S.does(Deed::GiveAway))
      return canDo(S);
    if (!isDuty())
      return S.does(Deed::ReturnToCaller) && canDo(S);
    return IsWork && S.where() == &P &&
           !llvm::is_contained(Resources, Model.runnerOf(*S.Owner)) &&
           !onlySoundsLikeEnd(S) &&
           !(S.What->Call && S.What->Call->Name == ConstructorName);
  };
  const Step *Found = Steps.findAround(
      &P, Deed::GiveAway | Deed::ReturnToCaller | Deed::Escape, Holds);
  return Found ? std::optional(doubtAt(*Found)) : std::nullopt;
}

static bool isMadeByShutdown(const SubjectModel &Model,
                             const Function &Lambda) {
  return Model.Index.findMethod(*Model.subject(), [&](const Method &M) {
    return (M.Kind == Method::Destructor ||
            Model.Index.roleOf(*M.Signature).ends()) &&
           Model.Index.footprints().mayCall(M.Signature->Target.Id,
                                            Lambda.Self.Id);
  });
}

/// Whoever keeps the subject, or a lambda on it, may call them at any time.
std::optional<Doubt> Inquiry::byKeeperOfSubject() const {
  const Route Way{lastMember(P), Model.self()};
  if (!Model.subject() || !P.inSubject() || !Way.Member)
    return std::nullopt;
  for (const Function *Lambda : Model.idleLambdas())
    if ((isDuty() || isMadeByShutdown(Model, *Lambda)) &&
        isInFootprint(Lambda->Self.Id, Way))
      return Doubt{Reason::UnknownCallee, Lambda->At, {}};
  const Step *Published = Steps.find(Model.self(), Deed::GiveAway, anyStep);
  const auto IsOnOffer = [&](const Step &S) {
    return S.Owner->Kind == Trace::Method &&
           S.Owner->Visibility == Access::Public &&
           S.Owner->Role.Kind == MethodRole::Other && !isRestart(S);
  };
  return Published && Steps.find(&P, stepsFor(A), IsOnOffer)
             ? std::optional(doubtAt(*Published))
             : std::nullopt;
}

/// Part of the object itself may be out of sight.
std::optional<Doubt> Inquiry::byUnseenPart() const {
  if (!Model.subject() || !P.inSubject() || !P.Parent)
    return std::nullopt;
  if (!Model.Judged.isClass())
    for (const Callee *Unseen : Index.Facts.unseenFunctionsOf(*Model.subject()))
      if (!isDuty() ||
          parseFunctionName(Unseen->Name, Index.Libraries.words()).Role.ends())
        return Doubt{Reason::UnseenBody, Model.Judged.At, Unseen->Name};
  // A base that casts itself down works on the members of its heir.
  if (P.topMember()->Via.Kind == Selector::Member && !Model.memberAround(&P))
    return Doubt{Reason::HandedOut, Model.Judged.At, {}};
  for (const Place *Part = &P; Part->Parent; Part = Part->Parent)
    for (const Type *Keeper : Part->Via == HandedIn
                                  ? Part->Parent->Constructed
                                  : decltype(Part->Constructed)())
      if (const Callee *Unseen =
              Index.footprints().findUnseenMethod(Keeper->Name);
          Unseen && A == Action::End)
        return Doubt{Reason::UnseenBody, Model.Judged.At,
                     Unseen->QualifiedName};
  return std::nullopt;
}

StepList Inquiry::findAbleCalls() const {
  StepList Able;
  for (const StepList &Escapes : llvm::make_second_range(Steps.escapes()))
    if (const auto Ways = Model.routes(*Escapes.front(), P); !Ways.empty())
      llvm::copy_if(Escapes, std::back_inserter(Able),
                    [&](const Step *S) { return canDo(*S, Ways); });
  const bool IsGlobal = Model.isReachableFromGlobal(P);
  if (IsGlobal || Steps.findAround(&P, Deed::GiveAway, anyStep))
    Steps.findAnywhere(Deed::Skip | Deed::Unseen, [&](const Step &S) {
      if ((S.What->HasFootprint || !IsGlobal || !Remedies.empty()) &&
          canDoUngiven(S))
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

/// A global is open to the functions that were not followed: in a module to
/// any, and in a program to those that an unknown call may lead to.
std::optional<Doubt> Inquiry::byStranger(StepFilter InTime) const {
  if (Model.subject() || !P.inSubject() || !Model.isReachableFromGlobal(P))
    return std::nullopt;
  const Step *Unknown =
      Steps.findAnywhere(Deed::Unseen | Deed::Escape, [&](const Step &S) {
        const Event &Call = *S.What;
        if (S.does(Deed::Escape))
          return !S.where() && Call.Why == Reason::UnknownCallee && InTime(S);
        return InTime(S) &&
               (!Call.HasFootprint ||
                Index.footprints().mayCallUnseen(Call.Call->Target.Id));
      });
  if (!Unknown && Model.Judged.isProgram())
    return std::nullopt;

  const Function *Global = P.topMember()->Definition;
  const bool IsHidden =
      Global && (Global->Self.Internal || Global->Signature->IsPrivate);
  // Anyone can call the function that returns a static local.
  if (Unknown && (!IsHidden || Global->Kind == Function::StaticLocal))
    return doubtAt(*Unknown);
  for (const MemberUse &Use :
       Index.members().usesOf({{}, P.topMember()->Via.Name},
                              waysTo(A) | Touch::Enter | Touch::Return))
    if (Use.Class.empty() && !isInsider(*Use.By) &&
        (!Global->Self.Internal || Use.At.File == Global->At.File))
      return Doubt{Reason::HandedOut, Use.At, Use.By->Name};
  return std::nullopt;
}

/// Without classes, handles travel through tables and casts that are not
/// followed, so an end of some unknown handle may be of this one.
std::optional<Doubt> Inquiry::byAlias() const {
  if (Model.Judged.isClass() || !isDuty() || !Remedies.empty())
    return std::nullopt;
  const auto Resources = Model.resourcesAt(&P);
  const Step *Found = Steps.findAnywhere(
      A == Action::Wait ? Effect::Wait | Effect::Detach
                        : Effect::Stop | Effect::Close,
      [&](const Step &S) {
        return S.where() && !S.where()->IsHandle && !S.isByDestructor() &&
               llvm::any_of(Resources, [&](const Resource *R) {
                 return R->Type == S.What->Resource && !S.canLeadTo(R->start());
               });
      });
  return Found ? std::optional(Doubt{Reason::ManyObjects, Found->What->At, {}})
               : std::nullopt;
}

Doubt doubtAt(const Step &S) {
  const Callee *Call = S.What->Call;
  if (S.does(Deed::ReturnToCaller))
    return {Reason::HandedOut, S.What->At, S.Owner->Name};
  // In a template, a call may have no more than its own name.
  return {S.does(Deed::GiveAway) ? Reason::HandedOut : S.What->Why, S.What->At,
          !Call                         ? StringRef()
          : Call->QualifiedName.empty() ? Call->Name
                                        : Call->QualifiedName};
}

std::optional<Doubt> Inquiry::run(StepFilter InTime, Suspects Who) const {
  if (!isPossible())
    return std::nullopt;
  if (std::optional<Doubt> Found = byCall(InTime);
      Found || Who == Suspects::CallsInTime)
    return Found;
  if (Who == Suspects::Anyone)
    if (std::optional<Doubt> Found = byStranger(InTime))
      return Found;
  for (const auto Ask :
       {&Inquiry::byAlias, &Inquiry::byHolder, &Inquiry::byKeeperOfSubject,
        &Inquiry::byUnseenPart, &Inquiry::byOutsider})
    if (std::optional<Doubt> Found = (this->*Ask)())
      return Found;
  return std::nullopt;
}

std::optional<Doubt> doubtAbout(const SubjectModel &Model, const Place &P,
                                Action A, StepFilter InTime, Suspects Who) {
  return Inquiry(Model, P, A).run(InTime, Who);
}

std::optional<Doubt> doubtAbout(const SubjectModel &Model, const Place &Part,
                                llvm::ArrayRef<const Callee *> Remedies,
                                StepFilter InTime) {
  return Inquiry(Model, Part, Action::End, Remedies)
      .run(InTime, Suspects::Anyone);
}

} // namespace lifecycle
