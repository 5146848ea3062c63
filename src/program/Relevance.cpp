// Which functions and classes can matter to a lifecycle at all.
#include "program/NodeQueries.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

static bool constructs(const Node &N) {
  return N.Kind == Node::Construct || N.Kind == Node::Base;
}

static bool isUnresolvedCall(const Node &N) {
  return N.Kind == Node::Call && !N.Target->InLibrary && !N.Target->Target;
}

/// Returns the functions that may reach a library call with a \p Wanted effect.
SymbolSet ProgramIndex::findCallers(Effect Wanted) const {
  const bool OfStarts = hasAny(Wanted, Effect::Start);
  const auto MayDo = [&](const Node &N) {
    if (!N.Target)
      return OfStarts && constructs(N) && !N.Children.empty();
    return (OfStarts && isUnresolvedCall(N)) ||
           llvm::any_of(rulesFor(*N.Target), [&](const CallRule *Rule) {
             const Type *Made = typeMadeBy(*N.Target, *Rule, Libraries);
             return !(Made && Made->Class) &&
                    (hasAny(Rule->Does, Wanted) ||
                     (OfStarts &&
                      (Rule->Unowned || Libraries.resourceType(Made))));
           });
  };
  std::vector<uint64_t> Doers;
  for (const Function *F : Facts.functions())
    if ((OfStarts && registries().changeBy(*F).Adds) ||
        llvm::any_of(Facts.operationsIn(*F), MayDo))
      Doers.push_back(F->Self.Id);
  return calls().usersOf(std::move(Doers));
}

bool ProgramIndex::isLive(const Type *T) const {
  for (; T; T = Libraries.content(T)) {
    const Wrapper *Holder = Libraries.wrapper(T);
    if (Libraries.resourceType(T) || isLive(T->Class.Id) ||
        (Holder && Holder->Holds >= Wrapper::Cell))
      return true;
  }
  return false;
}

/// Computes the set for isLive(). A call on another object does not propagate
/// it, or a logger's mutex would make everything live; that object is tested
/// separately, as an operand.
SymbolSet ProgramIndex::findLive() const {
  Dependents Lives;
  std::vector<uint64_t> Actors;
  const auto Acts = [](const CallRule *Rule) {
    return (Rule->Does & ~Effect::Sleep) != Effect::None ||
           Rule->Means == Operation::Invoke;
  };
  for (const Function *F : Facts.functions()) {
    const uint64_t Id = F->Owner != 0 ? F->Owner : F->Self.Id;
    for (const Node &N : Facts.operationsIn(*F)) {
      if (N.Kind == Node::Invoke ||
          (N.Target && llvm::any_of(rulesFor(*N.Target), Acts)))
        Actors.push_back(Id);
      else if (N.Target && !N.Target->IsMethod)
        Lives.depend(Id, N.Target->Receiver ? N.Target->Receiver->Class.Id
                                            : N.Target->Target.Id);
    }
  }
  for (const Class *C : Facts.classes()) {
    const uint64_t Id = C->Self->Class.Id;
    const auto Hold = [&](const Type *Part) {
      if (isLive(Part))
        Actors.push_back(Id);
      for (; Part; Part = Libraries.content(Part))
        Lives.depend(Id, Part->Class.Id);
    };
    for (const Field &Member : C->Fields)
      Hold(Member.Declared);
    for (const Type *Base : C->Bases) {
      Hold(Base);
      if (Base && Base->Class)
        Lives.depend(Base->Class.Id, Id);
    }
  }
  return Lives.spreadFrom(std::move(Actors));
}

bool ProgramIndex::mayHook(const Callee &Called) const {
  return mayHandleSignals(Called.Target) ||
         modRef().mayCallUnseen(Called.Target.Id);
}

void ProgramIndex::findHookingMethods() {
  for (const Class *C : Facts.classes())
    for (const Method &M : C->Methods)
      if (const Callee &Signature = *M.Signature;
          Facts.function(Signature.Target, C->At.File)
              ? mayHook(Signature)
              : !Signature.IsPure || Facts.overriders(Signature.Target).empty())
        HookingMethods.insert(Signature.Name);
}

bool ProgramIndex::mayHookByName(StringRef Method) const {
  LookupLog::note(Lookup::HookingMethod, 0, {}, Method);
  return HookingMethods.contains(Method);
}

std::vector<const Function *>
ProgramIndex::initializersNaming(uint64_t Global) const {

  std::vector<const Function *> Found;
  for (const uint64_t Namer : modRef().namersOf(Global))
    for (const Function *F : Facts.namesakes({Namer, {}}))
      if (F->Kind == Function::Initializer)
        Found.push_back(F);
  return Found;
}

} // namespace lifecycle
