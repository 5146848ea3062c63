#include "program/Footprints.h"
#include "program/ProgramIndex.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

/// In a template, a call may be of any method that has the name.
static uint64_t anyMethodNamed(StringRef Name) {
  return llvm::xxHash64(Name) >> 1U;
}

/// A global's own id stands for its initialiser.
static uint64_t nameOfGlobal(uint64_t Id) { return Id ^ 1U; }

/// The class whose constructors or destructor \p N runs without naming them.
static const Type *classMadeOrEnded(const ProgramIndex &Index, const Node &N) {
  if (N.Kind == Node::Construct || N.Kind == Node::Base ||
      N.Kind == Node::Delete)
    return N.ValueType;
  if (N.Kind != Node::Call)
    return nullptr;
  for (const CallRule *Rule : Index.rulesFor(*N.Target)) {
    if (Rule->Means == Operation::Create)
      return N.Target->FirstTemplateArgument;
    if (Rule->Means == Operation::Emplace)
      return Index.Libraries.content(N.Target->Receiver);
  }
  return nullptr;
}

/// Locks and wake-ups are left out, or a logger would make every call act.
static bool acts(const CallRule *Rule) {
  return hasAny(Rule->Does, Effect::Start | Effect::Stop |
                                Effect::StopAttached | Effect::Request |
                                Effect::Interrupt | Effect::Wait |
                                Effect::Close | Effect::Block | Effect::Serve |
                                Effect::Post | Effect::Attach);
}

Footprints::Footprints(const ProgramIndex &Index, const MemberIndex &Members)
    : Members(Members) {
  Seeds Found;
  for (const Function *F : Index.Facts.functions())
    addCalls(Index, *F, Found);
  for (const Class *C : Index.Facts.classes())
    addMethods(Index, *C);
  ReachUnseen = Callers.spreadFrom(std::move(Found.Unseen));
  Actors = Callers.spreadFrom(std::move(Found.Acting));
}

void Footprints::addCalls(const ProgramIndex &Index, const Function &F,
                          Seeds &Found) {
  forEachNode(F.Body, [&](const Node &N) {
    if (const Type *Made = classMadeOrEnded(Index, N))
      Callers.depend(F.Self.Id, Made->Class.Id);
    if (N.Kind == Node::Global && N.Target->Target.Id != F.Self.Id)
      Callers.depend(F.Self.Id, nameOfGlobal(N.Target->Target.Id));
    if (!N.Target || N.Kind == Node::Global)
      return;
    const Callee &Called = *N.Target;
    const bool IsUnresolved = !Called.Target && !Called.InLibrary;
    Callers.depend(F.Self.Id, IsUnresolved ? anyMethodNamed(Called.Name)
                                           : Called.Target.Id);
    const bool OnThis =
        N.Kind == Node::Call && N.Children.front().Kind == Node::This;
    if (OnThis || N.Kind == Node::Closure || N.Kind == Node::Reference)
      CallersOnThis.depend(F.Self.Id, IsUnresolved ? anyMethodNamed(Called.Name)
                                                   : Called.Target.Id);
    if (IsUnresolved) {
      NamedButUnseen.insert(anyMethodNamed(Called.Name));
    } else if (Index.isUnseen(Called)) {
      NamedButUnseen.insert(Called.Target.Id);
      Found.Unseen.push_back(Called.Target.Id);
    }
    if (llvm::any_of(Index.rulesFor(Called), acts))
      Found.Acting.push_back(F.Self.Id);
  });
}

/// A class stands for its constructors and its destructor.
void Footprints::addMethods(const ProgramIndex &Index, const Class &C) {
  const uint64_t Lifetime = C.Self->Class.Id;
  Callers.depend(Lifetime, C.DefaultInitializer.Id);
  for (const Method &M : C.Methods) {
    const Callee &Signature = *M.Signature;
    Callers.depend(M.Kind == Method::Ordinary ? anyMethodNamed(Signature.Name)
                                              : Lifetime,
                   Signature.Target.Id);
    CallersOnThis.depend(anyMethodNamed(Signature.Name), Signature.Target.Id);
    for (const uint64_t Overridden : M.Overrides)
      Callers.depend(Overridden, Signature.Target.Id);
    // The catalog knows the methods that a library's code generator writes.
    if (!Signature.IsConst && !Signature.IsPure && Index.isUnseen(Signature) &&
        !isStale(M) &&
        (M.Kind != Method::Ordinary ||
         Index.Libraries.rulesFor(*C.Self, Signature.Name).empty()))
      UnseenMethods[C.Self->Name].push_back(&Signature);
  }
}

bool Footprints::isStale(const Method &Unseen) const {
  const Callee &Signature = *Unseen.Signature;
  return Unseen.Visibility == Access::Private && !Signature.IsVirtual &&
         Unseen.Kind != Method::Destructor &&
         !isNamedButUnseen(Signature.Target.Id) &&
         !isNamedButUnseen(anyMethodNamed(Signature.Name));
}

const SymbolSet &Footprints::touchersOf(MemberName Member, Touch Wanted) const {
  noteLookup(Lookup::Touchers, Member, Wanted);
  const std::lock_guard Hold(Guard);
  const auto [Entry, IsNew] =
      Touchers.try_emplace({Member.Class.str(), Member.Name.str(), Wanted});
  if (IsNew) {
    std::vector<uint64_t> Direct;
    for (const MemberUse &Use : Members.usesOf(Member, Wanted))
      Direct.push_back(Use.By->Self.Id);
    for (const Callee *Method : UnseenMethods.lookup(Member.Class))
      Direct.push_back(Method->Target.Id);
    Entry->second = Callers.spreadFrom(std::move(Direct));
  }
  return Entry->second;
}

const SymbolSet &Footprints::ownTouchersOf(MemberName Member,
                                           Touch Wanted) const {
  noteLookup(Lookup::OwnTouchers, Member, Wanted);
  const std::lock_guard Hold(Guard);
  const auto [Entry, IsNew] =
      OwnTouchers.try_emplace({Member.Class.str(), Member.Name.str(), Wanted});
  if (IsNew) {
    std::vector<uint64_t> Direct;
    for (const MemberUse &Use : Members.usesOf(Member, Wanted))
      Direct.push_back(Use.By->Self.Id);
    Entry->second = CallersOnThis.spreadFrom(std::move(Direct));
  }
  return Entry->second;
}

const SymbolSet &Footprints::callersOf(uint64_t Called) const {
  LookupLog::note(Lookup::Callers, Called);
  const std::lock_guard Hold(Guard);
  const auto [Entry, IsNew] = CallersOf.try_emplace(Called);
  if (IsNew)
    Entry->second = Callers.spreadFrom({Called});
  return Entry->second;
}

const SymbolSet &Footprints::namersOf(uint64_t Global) const {
  return callersOf(nameOfGlobal(Global));
}

const Callee *Footprints::findUnseenMethod(StringRef Class) const {
  LookupLog::note(Lookup::UnseenMethod, 0, Class);
  const auto Found = UnseenMethods.find(Class);
  return Found == UnseenMethods.end() ? nullptr : Found->second.front();
}

} // namespace lifecycle
