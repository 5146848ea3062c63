#include "findings/Users.h"
#include "program/NodeQueries.h"
#include "support/Paths.h"

namespace lifecycle {

Users::Users(const ProgramIndex &Index,
             llvm::function_ref<bool(StringRef File)> IsAuxiliary)
    : Index(Index), IsAuxiliary(IsAuxiliary) {}

bool Users::isAuxiliary(StringRef File) const {
  const auto [Entry, IsNew] = AuxiliaryFiles.try_emplace(File);
  if (IsNew)
    Entry->second = IsAuxiliary && IsAuxiliary(File);
  return Entry->second;
}

bool Users::isInTest(const Sighting &Fault) const {
  // A signal handler is at fault itself, whoever installs it.
  const bool IsOfHandler = Fault.Member.empty();
  return isAuxiliary(Fault.Found.Home.File) ||
         (IsOfHandler && isAuxiliary(Fault.Found.At.File));
}

/// A raw pointer owns only what is deleted through it, and an object that keeps
/// itself alive is not its own user.
static bool ownsAnother(const ProgramIndex &Index, const Class &C,
                        const Field &Member) {
  const Type *Held = Index.Libraries.content(Member.Declared);
  if (Held && Held->Class.Id == symbolOf(C).Id)
    return false;
  return !Member.Declared || Member.Declared->Shape != Type::Pointer ||
         !Index.members()
              .usesOf({C.Self->Name, Member.Name}, AccessKind::Drop)
              .empty();
}

void Users::findKeptClasses() const {
  Kept.emplace();
  // A pointer, raw or shared, leaves others free to use the object too.
  const auto Keep = [&](const Type *T, StringRef File, bool InMember) {
    for (; T && !T->Class; T = Index.Libraries.content(T)) {
      const Wrapper *Holder = Index.Libraries.wrapper(T);
      const bool Owns = Holder && (Holder->Holds == Wrapper::Unique ||
                                   Holder->Holds == Wrapper::Shared);
      if (T->Shape == Type::Reference ||
          (!InMember && (Owns || T->isIndirect())))
        return;
    }
    if (const Class *Of =
            isAuxiliary(File) ? nullptr : Index.Facts.classOf(T, File))
      Index.anyInHierarchy(*Of, [&](const Class &Part) {
        Kept->insert(Part.Self->Name);
        return false;
      });
  };
  for (const Class *C : Index.Facts.classes())
    for (const Field &Member : C->Fields)
      if (ownsAnother(Index, *C, Member))
        Keep(Member.Declared, C->At.File, /*InMember=*/true);
  for (const Function *F : Index.Facts.functions()) {
    for (const Variable &Local :
         llvm::drop_begin(F->Locals, F->Captures + F->Parameters))
      Keep(Local.Declared, F->At.File, /*InMember=*/false);
    if (F->Kind == Function::Initializer && F->Signature)
      Keep(F->Signature->Result, F->At.File, /*InMember=*/false);
  }
}

bool Users::hasUsers(const Sighting &Fault) const {
  if (Fault.Kind != Owner::Class ||
      (!IsAuxiliary && !isSourceFile(Fault.Found.Home.File)))
    return false;
  if (!Kept)
    findKeptClasses();
  return Kept->contains(Fault.Class);
}

/// A call of a template names an instance, which has the template's location.
std::vector<uint64_t>
Users::withInstances(llvm::ArrayRef<uint64_t> Methods) const {
  if (DefinedAt.empty())
    for (const Function *F : Index.Facts.functions())
      if (F->Owner != 0)
        DefinedAt[{F->At, F->Name}].push_back(F->Self.Id);
  std::vector<uint64_t> All = Methods;
  for (const uint64_t Method : Methods)
    for (const Function *F : Index.Facts.namesakes({Method, {}}))
      llvm::append_range(All, DefinedAt[{F->At, F->Name}]);
  llvm::sort(All);
  All.erase(std::unique(All.begin(), All.end()), All.end());
  return All;
}

std::vector<const Function *>
Users::callersOf(llvm::ArrayRef<uint64_t> Methods) const {
  std::vector<const Function *> Callers;
  for (const uint64_t Method : withInstances(Methods))
    for (const uint64_t Id : Index.calls().directCallersOf(Method))
      for (const Function *F : Index.Facts.namesakes({Id, {}}))
        if (!llvm::is_contained(Methods, Id) && !isAuxiliary(F->At.File))
          Callers.push_back(F);
  return Callers;
}

/// Whether \p Caller calls \p Id in a loop, or may jump back to that call.
static bool callsInLoop(const Function &Caller, uint64_t Id) {
  const auto IsCall = [&](const Node &N) {
    return N.Target && N.Target->Target.Id == Id;
  };
  return anyNode(Caller.Body, [&](const Node &N) {
    const auto IsLaterCall = [&](const Node &Call) {
      return IsCall(Call) && Call.Offset >= N.Offset;
    };
    return (N.Kind == Node::Loop && anyNode(N, IsCall)) ||
           (N.Kind == Node::Label && anyNode(Caller.Body, IsLaterCall));
  });
}

/// False only for a function that `main` reaches through plain calls of free
/// functions, with no loop or recursion on the way, and nothing else does.
bool Users::mayRepeat(uint64_t Id,
                      llvm::DenseMap<uint64_t, bool> &Known) const {
  const auto Definitions = Index.Facts.namesakes({Id, {}});
  if (Definitions.empty())
    return true;
  const Function &F = *Definitions.front();
  if (F.Kind == Function::Main)
    return false;
  const bool AreAllCallsSeen = IsAuxiliary || F.Self.Internal;
  if (!AreAllCallsSeen || F.Kind != Function::Ordinary || F.Owner ||
      F.Name.empty() || Index.calls().isCallback(Id))
    return true;
  // A function that is met again before it has an answer is recursive.
  if (const auto [Entry, IsNew] = Known.try_emplace(Id, true); !IsNew)
    return Entry->second;
  const std::vector<const Function *> Callers = callersOf(Id);
  const bool Repeats =
      Callers.empty() || Index.calls().directCallersOf(Id).contains(Id) ||
      llvm::any_of(Callers, [&](const Function *Caller) {
        return callsInLoop(*Caller, Id) || mayRepeat(Caller->Self.Id, Known);
      });
  return Known[Id] = Repeats;
}

bool Users::isMethodOf(const Function &F, const Sighting &Fault) const {
  return Index.Facts.classNamed(F.Owner) == Fault.Class;
}

/// The member or the global in which the receiver \p N lies, or null.
static const Node *variableNamedBy(const Node &N) {
  if (N.Kind == Node::Field || N.Kind == Node::Global)
    return &N;
  return N.Kind == Node::Local || N.Children.empty()
             ? nullptr
             : variableNamedBy(N.Children.front());
}

/// Whether \p Caller destroys each object on which it calls \p Method.
bool Users::destroysAfter(const Function &Caller,
                          llvm::ArrayRef<uint64_t> Method) const {
  if (Caller.Name.take_front() == "~")
    return true;
  const auto Outlives = [&](const Node &N) {
    if (!N.Target || !llvm::is_contained(Method, N.Target->Target.Id))
      return false;
    const Node *Holder =
        N.Kind == Node::Call ? variableNamedBy(N.Children.front()) : nullptr;
    if (!Holder)
      return true;
    const MemberName Name =
        Holder->Kind == Node::Field
            ? MemberName{Index.Facts.classNamed(Holder->Number), Holder->Name}
            : MemberName{{}, Holder->Target->Name};
    return llvm::none_of(
        Index.members().usesOf(Name, AccessKind::Drop | AccessKind::Write),
        [&](const MemberUse &Use) { return Use.By == &Caller; });
  };
  return !anyNode(Caller.Body, Outlives);
}

bool Users::isStoppedByEveryOwner(const Sighting &Fault,
                                  llvm::ArrayRef<OwnerOfWork> Owners) const {
  const auto Owns = [&](const OwnerOfWork &Next) {
    return Next.Start == Fault.Fault.first && !isAuxiliary(Next.Home.File) &&
           llvm::is_contained(Next.Parts, Fault.Class);
  };
  return (IsAuxiliary || isSourceFile(Fault.Found.Home.File)) &&
         llvm::any_of(Owners, Owns) &&
         llvm::all_of(Owners, [&](const OwnerOfWork &Next) {
           return !Owns(Next) ||
                  llvm::is_contained(Next.SafeParts, Fault.Class);
         });
}

/// Whether each function that starts an object of the class also creates it.
bool Users::isStartedWhenMade(const Sighting &Fault) const {
  const auto Creates = [&](const Node &N) {
    const Type *Made = N.Kind == Node::Call ? N.Target->FirstTemplateArgument
                       : N.Kind == Node::Construct ? N.ValueType
                                                   : nullptr;
    return Made && Made->Name == Fault.Class;
  };
  const std::vector<const Function *> Starters =
      callersOf(Fault.Needs.Starters);
  const auto Makes = [&](const Function *F) {
    return F->Name == ConstructorName || anyNode(F->Body, Creates);
  };
  const auto MakesOrHelps = [&](const Function *F) {
    const std::vector<const Function *> Helped = callersOf(F->Self.Id);
    return Makes(F) ||
           (F->Self.Internal && !Helped.empty() && llvm::all_of(Helped, Makes));
  };
  return !Starters.empty() && llvm::all_of(Starters, MakesOrHelps);
}

bool Users::hasOtherProgram(const Sighting &Fault) const {
  return llvm::any_of(Index.Facts.functions(), [&](const Function *F) {
    return F->Kind == Function::Main && F->At != Fault.Found.Home &&
           !isAuxiliary(F->At.File);
  });
}

std::string Users::whyNoneMeets(const Sighting &Fault,
                                llvm::ArrayRef<OwnerOfWork> Owners) const {
  if (isInTest(Fault))
    return "it is in a test, an example or vendored code";
  const Preconditions &Needs = Fault.Needs;
  if (Needs.DeploysSmallProgram && hasOtherProgram(Fault))
    return "it is a small tool beside the project's other programs";
  if (llvm::DenseMap<uint64_t, bool> Known;
      Needs.Repeats && !mayRepeat(Needs.Repeats, Known))
    return "the program calls this function only once";
  const std::string Class = "'" + Fault.Class.str() + "'";
  if (Needs.DestroysWhileRunning && isStoppedByEveryOwner(Fault, Owners))
    return "every owner of a " + Class + " stops it before destroying it";
  if (!hasUsers(Fault))
    return "";
  if (Needs.DestroysUnstarted && isStartedWhenMade(Fault))
    return "the users of " + Class + " start it as soon as they create it";
  const auto IsOwn = [&](const Function *F) {
    return isMethodOf(*F, Fault) && F->Kind == Function::Ordinary;
  };
  // Other projects may call any method that a header declares.
  const bool AreAllCallsSeen = isSourceFile(Fault.Found.Home.File);
  if (AreAllCallsSeen && !Needs.Starters.empty() &&
      llvm::all_of(callersOf(Needs.Starters), IsOwn))
    return "no user of " + Class + " starts it";
  if (Needs.Method.empty())
    return "";
  const std::vector<const Function *> Callers = callersOf(Needs.Method);
  // A stop method that nobody calls does not excuse leaving work running.
  if (Callers.empty())
    return Needs.OutlivesMethod || !AreAllCallsSeen
               ? ""
               : "no user of " + Class + " calls this method";
  if (Needs.OutlivesMethod && llvm::all_of(Callers, [&](const Function *F) {
        return destroysAfter(*F, Needs.Method);
      }))
    return "every user of " + Class + " destroys it right after stopping it";
  return "";
}

} // namespace lifecycle
