#include "program/CallGraph.h"
#include "program/NodeQueries.h"
#include "program/ProgramIndex.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

uint64_t CallGraph::anyMethodNamed(StringRef Name) {
  return llvm::xxHash64(Name) >> 1U;
}

/// The class whose constructors or destructor \p N runs without naming them.
static const Type *classMadeOrEnded(const ProgramIndex &Index, const Node &N) {
  if (N.Kind == Node::Construct || N.Kind == Node::Base ||
      N.Kind == Node::Delete)
    return N.ValueType;
  if (N.Kind != Node::Call)
    return nullptr;
  for (const CallRule *Rule : Index.rulesFor(*N.Target))
    if (const Type *Made = typeMadeBy(*N.Target, *Rule, Index.Libraries))
      return Made;
  return nullptr;
}

CallGraph::CallGraph(const ProgramIndex &Index) {
  for (const Function *F : Index.Facts.functions())
    addFunction(Index, *F);
  for (const Class *C : Index.Facts.classes())
    addClass(*C);
}

void CallGraph::addCall(uint64_t Caller, uint64_t Called) {
  Calls.depend(Caller, Called);
  Uses.depend(Caller, Called);
}

void CallGraph::addFunction(const ProgramIndex &Index, const Function &F) {
  const uint64_t Caller = F.Self.Id;
  for (const Node &N : Index.Facts.operationsIn(F)) {
    if (const Type *Made = classMadeOrEnded(Index, N)) {
      Calls.depend(Caller, Made->Class.Id);
      if (N.Kind != Node::Delete)
        Uses.depend(Caller, Made->Class.Id);
    }
    if (!N.Target)
      continue;
    const uint64_t Named = N.Target->Target.Id;
    if (N.Kind == Node::Global) {
      Uses.depend(Caller, Named);
      if (Named != Caller)
        Calls.depend(Caller, nameOfGlobal(Named));
      continue;
    }
    const bool IsUnresolved = Named == 0 && !N.Target->InLibrary;
    const uint64_t Called =
        IsUnresolved ? anyMethodNamed(N.Target->Name) : Named;
    addCall(Caller, Called);
    if (N.Kind == Node::Reference)
      Callbacks.insert(Called);
    if ((N.Kind == Node::Call && N.Children.front().Kind == Node::This) ||
        N.Kind == Node::Closure || N.Kind == Node::Reference)
      CallsOnThis.depend(Caller, Called);
  }
}

void CallGraph::addClass(const Class &C) {
  const uint64_t Lifetime = C.Self->Class.Id;
  addCall(Lifetime, C.DefaultInitializer.Id);
  for (const Method &M : C.Methods) {
    const uint64_t Id = M.Signature->Target.Id;
    const uint64_t ByName = anyMethodNamed(M.Signature->Name);
    Calls.depend(M.Kind == Method::Ordinary ? ByName : Lifetime, Id);
    CallsOnThis.depend(ByName, Id);
    Uses.depend(Lifetime, Id);
    for (const uint64_t Overridden : M.Overrides) {
      addCall(Overridden, Id);
      if (Callbacks.contains(Overridden))
        Callbacks.insert(Id);
    }
  }
}

} // namespace lifecycle
