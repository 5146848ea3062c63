#include "program/ModRefSummaries.h"
#include "program/NodeQueries.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

/// Ignores locks and wake-ups, or every function that logs would count as
/// acting.
static bool acts(const CallRule *Rule) {
  return hasAny(Rule->Does, Effect::Start | Effect::Stop |
                                Effect::StopAttached | Effect::Request |
                                Effect::Interrupt | Effect::Wait |
                                Effect::Close | Effect::Block | Effect::Serve |
                                Effect::Post | Effect::Attach);
}

static bool blocks(const CallRule *Rule) {
  return hasAny(Rule->Does, Effect::Block | Effect::Serve | Effect::Wait) &&
         !hasAny(Rule->Does, Effect::Timed);
}

/// Whether \p N is a loop with a constant condition, or one that tests a flag.
/// Any other loop is taken to be a finite computation over data.
static bool isOpenEndedLoop(const Catalog &Libraries, const Node &N) {
  const auto IsFlag = [&](const Node &Part) {
    const Wrapper *Holder = Libraries.wrapper(Part.ValueType);
    return Part.Kind == Node::Global ||
           (Part.Kind == Node::Field && Part.ValueType &&
            (Part.ValueType->Shape == Type::Flag ||
             (Holder && Holder->Holds == Wrapper::Cell)));
  };
  if (N.Kind != Node::Loop ||
      static_cast<LoopForm>(N.Number) == LoopForm::Once ||
      static_cast<LoopForm>(N.Number) == LoopForm::OverRange)
    return false;
  const Node &Condition = N.Children.front();
  return Condition.Kind == Node::Constant || anyNode(Condition, IsFlag);
}

ModRefSummaries::ModRefSummaries(const ProgramIndex &Index,
                                 const MemberIndex &Members)
    : Members(Members), Calls(Index.calls()) {
  Seeds Found;
  for (const Function *F : Index.Facts.functions())
    addCalls(Index, *F, Found);
  for (const Class *C : Index.Facts.classes())
    addMethods(Index, *C);
  ReachUnseen = Calls.callersOf(std::move(Found.Unseen));
  Actors = Calls.callersOf(std::move(Found.Acting));
  Stallers = Calls.callersOf(std::move(Found.Stalling));
}

void ModRefSummaries::addCalls(const ProgramIndex &Index, const Function &F,
                               Seeds &Found) {
  for (const Node &N : Index.Facts.operationsIn(F)) {
    if (isOpenEndedLoop(Index.Libraries, N))
      Found.Stalling.push_back(F.Self.Id);
    if (!N.Target || N.Kind == Node::Global)
      continue;
    const Callee &Called = *N.Target;
    const bool IsUnresolved = !Called.Target && !Called.InLibrary;
    if (IsUnresolved) {
      NamedButUnseen.insert(CallGraph::anyMethodNamed(Called.Name));
    } else if (Index.isUnseen(Called)) {
      NamedButUnseen.insert(Called.Target.Id);
      Found.Unseen.push_back(Called.Target.Id);
    }
    if (llvm::any_of(Index.rulesFor(Called), acts))
      Found.Acting.push_back(F.Self.Id);
    if (llvm::any_of(Index.rulesFor(Called), blocks))
      Found.Stalling.push_back(F.Self.Id);
  }
}

void ModRefSummaries::addMethods(const ProgramIndex &Index, const Class &C) {
  for (const Method &M : C.Methods) {
    const Callee &Signature = *M.Signature;
    // The catalog knows the methods that a library's code generator writes.
    if (!Signature.IsConst && !Signature.IsPure && Index.isUnseen(Signature) &&
        !isStale(M) &&
        (M.Kind != Method::Ordinary ||
         Index.Libraries.rulesFor(*C.Self, Signature.Name).empty()))
      UnseenMethods[C.Self->Name].push_back(&Signature);
  }
}

bool ModRefSummaries::isStale(const Method &Unseen) const {
  const Callee &Signature = *Unseen.Signature;
  return Unseen.Visibility == Access::Private && !Signature.IsVirtual &&
         Unseen.Kind != Method::Destructor &&
         !isNamedButUnseen(Signature.Target.Id) &&
         !isNamedButUnseen(CallGraph::anyMethodNamed(Signature.Name));
}

const SymbolSet &ModRefSummaries::accessorsOf(MemberName Member,
                                              AccessKind Wanted) const {
  noteLookup(Lookup::Accessors, Member, Wanted);
  const std::lock_guard Hold(Guard);
  const auto [Entry, IsNew] =
      Accessors.try_emplace({Member.Class.str(), Member.Name.str(), Wanted});
  if (IsNew) {
    std::vector<uint64_t> Direct;
    for (const MemberUse &Use : Members.usesOf(Member, Wanted))
      Direct.push_back(Use.By->Self.Id);
    for (const Callee *Method : UnseenMethods.lookup(Member.Class))
      Direct.push_back(Method->Target.Id);
    Entry->second = Calls.callersOf(std::move(Direct));
  }
  return Entry->second;
}

const SymbolSet &ModRefSummaries::ownAccessorsOf(MemberName Member,
                                                 AccessKind Wanted) const {
  noteLookup(Lookup::OwnAccessors, Member, Wanted);
  const std::lock_guard Hold(Guard);
  const auto [Entry, IsNew] =
      OwnAccessors.try_emplace({Member.Class.str(), Member.Name.str(), Wanted});
  if (IsNew) {
    std::vector<uint64_t> Direct;
    for (const MemberUse &Use : Members.usesOf(Member, Wanted))
      Direct.push_back(Use.By->Self.Id);
    Entry->second = Calls.callersOnThisOf(std::move(Direct));
  }
  return Entry->second;
}

const SymbolSet &ModRefSummaries::callersOf(uint64_t Called) const {
  LookupLog::note(Lookup::Callers, Called);
  const std::lock_guard Hold(Guard);
  const auto [Entry, IsNew] = CallersOf.try_emplace(Called);
  if (IsNew)
    Entry->second = Calls.callersOf({Called});
  return Entry->second;
}

const SymbolSet &ModRefSummaries::namersOf(uint64_t Global) const {
  return callersOf(CallGraph::nameOfGlobal(Global));
}

const Callee *ModRefSummaries::findUnseenMethod(StringRef Class) const {
  LookupLog::note(Lookup::UnseenMethod, 0, Class);
  const auto Found = UnseenMethods.find(Class);
  return Found == UnseenMethods.end() ? nullptr : Found->second.front();
}

} // namespace lifecycle
