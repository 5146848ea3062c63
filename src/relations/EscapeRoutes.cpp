#include "relations/EscapeRoutes.h"
#include "relations/Order.h"
#include "support/Paths.h"

namespace lifecycle {

Activity stepsFor(Action A) {
  const Effect Ends = Effect::Stop | Effect::StopAttached | Effect::Request |
                      Effect::Interrupt | Effect::Close;
  switch (A) {
  case Action::End:
    return Ends;
  case Action::Wait:
    return Effect::Wait;
  case Action::Write:
    return EventKind::Write;
  case Action::Wake:
    return Ends | Effect::Wake;
  }
  llvm_unreachable("unknown action");
}

MemberName EscapeRoutes::nameOf(const AccessPath &Member) const {
  const Class *Declarer = Model.declarationOf(Member).first;
  return {Declarer ? Declarer->Self->Name : StringRef(), Member.Via.Name};
}

bool EscapeRoutes::isDoneSomewhere(const AccessPath &Member,
                                   AccessKind Also) const {
  const MemberName Name = nameOf(Member);
  return Index.modRef().findUnseenMethod(Name.Class) ||
         !Index.members().usesOf(Name, waysTo(A) | Also).empty();
}

bool EscapeRoutes::mayAccess(uint64_t Function, const AccessPath &Member,
                             AccessKind Wanted) const {
  const SymbolSet *&Known = Accessors[{&Member, static_cast<unsigned>(Wanted)}];
  Known = Known ? Known : &Index.modRef().accessorsOf(nameOf(Member), Wanted);
  return Known->contains(Function);
}

/// Every derived class contains a base's private member, but in this object it
/// can be reached only through a method of this object's class.
bool EscapeRoutes::mayEnter(uint64_t Function, const AccessPath &Member) const {
  const ModRefSummaries &Prints = Index.modRef();
  const auto [Declarer, Declared] = Model.declarationOf(Member);
  const auto &Made = Member.Parent ? Member.Parent->Constructed : P.Constructed;
  const Class *Heir =
      Made.size() == 1
          ? Index.Facts.classOf(Made.front(), Model.Analyzed.home())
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
             return IsOffered && Prints.mayAccessOwn(Id, Name, waysTo(A)) &&
                    Prints.mayCall(Function, Id);
           });
  });
}

/// Code can reach a member of a member only by naming both.
bool EscapeRoutes::mayComeBy(uint64_t Function, const Route &Way) const {
  if (!mayAccess(Function, *Way.Member, waysTo(A)) ||
      !mayEnter(Function, *Way.Member))
    return false;
  if (!P.isWithin(Way.Member))
    return true;
  for (const AccessPath *Outer = Way.Member;
       Outer->Parent && (Outer = lastMember(*Outer->Parent, Way.Entered));)
    if (Outer->Parent && Outer->Declared && Outer->Declared->Class &&
        !mayAccess(Function, *Outer,
                   waysTo(A) | AccessKind::Enter | AccessKind::Return))
      return false;
  return true;
}

bool EscapeRoutes::isInModRef(uint64_t Function, const Route &Way) const {
  const auto [Entry, IsNew] =
      Answers.try_emplace({Function, Way.Member, Way.Entered});
  if (IsNew)
    Entry->second = readModRef(Function, Way);
  return Entry->second;
}

bool EscapeRoutes::readModRef(uint64_t Function, const Route &Way) const {
  const ModRefSummaries &Prints = Index.modRef();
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
  // An object that derives from its handle's type needs no member to use it.
  for (const Type *Made : P.Constructed)
    if (Made->Class && Prints.mayAccess(Function, {Made->Name, {}}, waysTo(A)))
      return true;
  // Destroying an enclosing object may perform the action too.
  for (const AccessPath *Around = lastMember(P, Way.Entered); Around;
       Around = Around->Parent ? lastMember(*Around->Parent, Way.Entered)
                               : nullptr)
    if (mayAccess(Function, *Around, AccessKind::Drop))
      return (P.Declared && !P.Declared->TriviallyDestructible) ||
             isDoneSomewhere(*Way.Member);
  return false;
}

bool EscapeRoutes::isRestart(const Step &End) const {
  return llvm::any_of(Model.resourcesAt(&P), [&](const Resource *R) {
    return isPartOfRestart(Model, End, *R);
  });
}

bool EscapeRoutes::isThroughRoot(const Route &Way) const {
  return Way.Member && Way.Entered == Model.self() &&
         Way.Member == lastMember(P);
}

/// Whether unseen code could call a method of the root to perform the action.
bool EscapeRoutes::isOfferedByRoot() const {
  const auto IsOnOffer = [&](const Step &S) {
    return !S.isByDestructor() && S.Owner->Kind != EntryPoint::Destructor &&
           !S.Owner->isBootstrap() && !S.Owner->IsRoutine && !isRestart(S);
  };
  const auto PassesOn = [&](const Step &S) {
    return S.where() != Model.self() &&
           (S.does(EventKind::ReturnToCaller | EventKind::GiveAway) ||
            S.In->isHanded() || !S.Owner->origin().isBootstrap()) &&
           canDo(S);
  };
  return Steps.find(&P, stepsFor(A), IsOnOffer) ||
         (!Remedies.empty() &&
          Steps.find(&P, EventKind::Delegate, IsOnOffer)) ||
         Steps.findAround(&P,
                          EventKind::Escape | EventKind::ReturnToCaller |
                              EventKind::GiveAway,
                          PassesOn);
}

bool EscapeRoutes::isOffered(const Route &Way) const {
  const std::tuple Key(uint64_t{0}, Way.Member, Way.Entered);
  // Cache false first, so that a cyclic query adds nothing.
  if (const auto [Entry, IsNew] = Answers.try_emplace(Key, false); !IsNew)
    return Entry->second;
  const bool IsOffered = findOffer(Way);
  return Answers[Key] = IsOffered;
}

bool EscapeRoutes::findOffer(const Route &Way) const {
  if (!Way.Member)
    return true;
  const bool ThroughRoot = isThroughRoot(Way);
  const AccessPath &Gate = ThroughRoot ? *P.topMember() : *Way.Member;
  const auto [Declarer, Declared] = Model.declarationOf(Gate);
  // A struct that is defined in a C source file is opaque to other files.
  const bool IsOpaque = Declared && Model.Analyzed.Kind == Owner::Struct &&
                        isSourceFile(Declarer->At.File);
  if (!Declared || (Declared->Visibility != Access::Private && !IsOpaque) ||
      Index.modRef().findUnseenMethod(Declarer->Self->Name))
    return true;
  if (!ThroughRoot)
    return isDoneSomewhere(Gate, AccessKind::Return);
  return isOfferedByRoot() ||
         Index.anyInHierarchy(*Model.rootClass(), [&](const Class &Part) {
           return Index.modRef().findUnseenMethod(Part.Self->Name);
         });
}

/// A base cannot name the members of a derived class. A method of the base
/// whose body is not seen is assumed not to call the derived class's overrides.
bool EscapeRoutes::isOutOfBasesReach(const Event &Call,
                                     const Route &Way) const {
  if (!Call.Call || Call.HasModRef || Call.Argument >= 0 ||
      !Call.Call->Receiver || !Way.Member || !P.isWithin(Way.Member))
    return false;
  const bool IsDestructor = Call.Call->Name.take_front() == "~";
  if (Call.Why != Reason::UnseenBody && !IsDestructor)
    return false;
  const AccessPath *Member = &P;
  while (Member->Parent && Member->Parent != Way.Entered)
    Member = Member->Parent;
  const auto [Heir, Declared] = Model.declarationOf(*Member);
  const auto IsCalledBase = [&, Heir = Heir](const Class &Part) {
    return &Part != Heir && Part.Self->Name == Call.Call->Receiver->Name;
  };
  if (!Declared || !Index.anyInHierarchy(*Heir, IsCalledBase))
    return false;
  // The base's stop() is an exception, as it is meant to call the overrides.
  const auto IsHook = [&](const Method &M) {
    return !M.Overrides.empty() && M.Kind == Method::Ordinary &&
           M.Signature->Name != Call.Call->Name &&
           (Index.modRef().mayAccessOwn(M.Signature->Target.Id, nameOf(*Member),
                                        waysTo(A) | AccessKind::Enter) ||
            Index.isUnseen(*M.Signature));
  };
  return IsDestructor || !Index.roleOf(*Call.Call).ends() ||
         llvm::none_of(Heir->Methods, IsHook);
}

bool EscapeRoutes::canDo(const Step &Escape, llvm::ArrayRef<Route> Ways) const {
  const Event &Call = *Escape.What;
  // A caller can close a descriptor that is returned by value, but cannot
  // change the member that holds it.
  if (const Function *Getter = Escape.Owner->Body;
      A == Action::Write && Escape.does(EventKind::ReturnToCaller) && Getter &&
      Getter->Signature->Result &&
      Getter->Signature->Result->Shape == Type::Scalar)
    return false;
  return llvm::any_of(Ways, [&](const Route &Way) {
    if (isOutOfBasesReach(Call, Way))
      return false;
    // A library may destroy the object that it is given.
    if ((!Way.Member && (Remedies.empty() || !Call.HasModRef)) ||
        Call.Why == Reason::Uncatalogued || Call.Rule)
      return true;
    // Unparsed code can access a struct's fields, even if no other file can.
    if (Call.Why == Reason::Unparsed && !Call.HasModRef &&
        Model.Analyzed.Kind == Owner::Struct)
      return true;
    if (!Call.HasModRef || Escape.does(EventKind::GiveAway))
      return isOffered(Way);
    // A mod/ref summary knows classes but not objects. The root's methods are
    // all seen, so check them too, unless unparsed code calls a private one.
    return isInModRef(Call.Call->Target.Id, Way) &&
           (!Model.Analyzed.isClass() || !isThroughRoot(Way) ||
            Call.Why == Reason::Unparsed || isOffered(Way));
  });
}

bool EscapeRoutes::canDoUngiven(const Step &Call) const {
  const Route Way{lastMember(P), &P.root()};
  // The part's own method, called on some other object, does not end this one.
  const auto IsOnOther = [&](const Step &S) {
    return S.What->At == Call.What->At && S.where() != &P &&
           (S.where()->origin() == AccessPath::Global ||
            Model.isOwned(S.where()));
  };
  if (llvm::any_of(Remedies,
                   [&](const Callee *Remedy) {
                     return Remedy->Target.Id == Call.What->Call->Target.Id;
                   }) &&
      Steps.findAnywhere(EventKind::Delegate, IsOnOther))
    return false;
  if (!Way.Member)
    return !Call.What->HasModRef;
  return Call.What->HasModRef ? isInModRef(Call.What->Call->Target.Id, Way)
                              : isOffered(Way);
}

} // namespace lifecycle
