// Code that is not given an access path, but can name it or an alias of it.

#include "graph/Slice.h"
#include "program/Roots.h"
#include "relations/Inquiry.h"
#include "relations/Order.h"
#include "support/Paths.h"

namespace lifecycle {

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
  if (Leaf && !Top)
    return std::nullopt;
  // Other derived classes also name a base's member, but in other objects.
  const Class *Base = Declarer == Model.rootClass() ? nullptr : Declarer;
  if (Leaf && Base && Top->Visibility != Access::Public)
    return std::nullopt;
  const auto IsOfSibling = [&](const Function &F) {
    return llvm::any_of(Index.Facts.classesWith(F.Owner), [&](const Class *C) {
      return !Index.anyInHierarchy(*C, [&](const Class &Part) {
        return &Part == Model.rootClass();
      }) && Index.anyInHierarchy(*C, [&](const Class &Part) {
        return &Part == Base;
      });
    });
  };
  const MemberName Named = Leaf ? Others.nameOf(*P.topMember())
                                : MemberName{Model.Analyzed.Name, {}};
  const bool IsDirect = !Leaf || Leaf == P.topMember();
  const AccessKind Wanted =
      IsDirect ? waysTo(A)
               : AccessKind::Drop | AccessKind::LetOut | AccessKind::Enter;
  for (const MemberUse &Use : Index.members().usesOf(Named, Wanted)) {
    if (Use.Class.empty() || isInsider(*Use.By) || IsOfSibling(*Use.By))
      continue;
    const Route Way{Leaf, P.topMember()};
    if (IsDirect || hasAny(Use.Does, AccessKind::Drop) ||
        Others.isInModRef(Use.By->Self.Id, Way) ||
        (hasAny(Use.Does, AccessKind::LetOut) && Others.isOffered(Way)))
      return Doubt{Reason::HandedOut, Use.At, Use.By->Name};
  }
  return std::nullopt;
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
      const Field *Own = Model.declarationOf(P).second;
      const bool IsOtherMember =
          R->Type->isWork() && Named && Named != Own && (Own || P.Definition);
      return R->Type == S->What->Resource && !IsOtherMember &&
             !mayReach(*S, R->start());
    };
    // An alias has to come from outside the function, which a constant or a
    // library's result does not.
    const bool IsLocal =
        !S->where()->Parent && S->where()->origin() == AccessPath::Fresh;
    // A thread that detaches itself is no more awaited than it was before.
    const bool IsSelfDetach = S->does(Effect::Detach) && !S->where()->Parent &&
                              Model.runnerOf(*S->Owner);
    if (S->does(Calls) && !S->where()->IsHandle && !IsLocal && !IsSelfDetach &&
        !isFilledByLibrary(Steps, *S->where()) &&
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
      Steps.find(&P, stepsFor(A),
                 [](const Step &S) { return S.Owner->isShutdown(); }))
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

} // namespace lifecycle
