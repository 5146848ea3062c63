#include "interpret/Machine.h"

namespace lifecycle {

Statics::Statics(Machine &Whole)
    : Index(Whole.Index), Analyzed(Whole.Analyzed), Places(Whole.Places),
      Out(Whole.Out), Lifetimes(Whole.Lifetimes), Bodies(Whole.Bodies) {}

void Statics::beginPass() {
  Begun.clear();
  Completed.clear();
}

/// Whether \p Global is the static local instance of a singleton root class.
bool Statics::isSingleton(const Callee &Global) const {
  if (!Analyzed.isClass() || !Global.Result ||
      Global.Result->Class.Id != symbolOf(*Analyzed.OfClass).Id)
    return false;
  const Function *Definition =
      Index.Facts.function(Global.Target, Analyzed.home());
  return Definition && Definition->Kind == Function::StaticLocal &&
         Index.isSingleton(*Analyzed.OfClass);
}

AccessPath *Statics::placeOf(const Callee &Global, Location At) {
  const Symbol &Name = Global.Target;
  const Function *Definition = Analyzed.isProgram() || !Analyzed.Globals.empty()
                                   ? Index.Facts.function(Name, Analyzed.home())
                                   : nullptr;
  AccessPath *&Slot = ByName[{Name.Id, Name.Internal ? Name.DeclaredIn : ""}];
  if (!Slot && isSingleton(Global))
    Slot = Places.self();
  if (!Slot) {
    const bool IsOwned = Analyzed.isProgram()
                             ? Definition && !Global.IsThreadLocal
                             : llvm::is_contained(Analyzed.Globals, Definition);
    Slot = IsOwned
               ? Places.newVariable(Global.Name, Global.Result)
               : Places.newRoot(AccessPath::Global, Global.Result, Global.Name);
    Slot->Definition = IsOwned ? Definition : nullptr;
  }
  AccessPath *const Found = Slot;
  if (Definition && Analyzed.isProgram())
    initialize(*Definition, At);
  return Found;
}

void Statics::initialize(const Function &Initializer, Location At) {
  if (!Begun.insert(&Initializer).second)
    return;
  const size_t Before = Completed.size();
  Bodies.enter(Initializer, {nullptr, {}, {}, nullptr, At}, {}, {});
  // A static local constructed before main has no known destruction order.
  if (Initializer.Kind == Function::Initializer)
    Completed.erase(std::remove_if(Completed.begin() + Before, Completed.end(),
                                   [](const Function *F) {
                                     return F->Kind == Function::StaticLocal;
                                   }),
                    Completed.end());
  Completed.push_back(&Initializer);
}

void Statics::destroy() {
  // Non-local variables are constructed before main, regardless of where the
  // analysis first meets them.
  std::vector<const Function *> Order;
  const auto AddEach = [&](Function::Form Kind) {
    llvm::copy_if(Completed, std::back_inserter(Order),
                  [&](const Function *F) { return F->Kind == Kind; });
  };
  AddEach(Function::Initializer);
  llvm::sort(Order, [](const Function *A, const Function *B) {
    return A->At < B->At;
  });
  AddEach(Function::StaticLocal);
  for (const Function *Made : llvm::reverse(Order)) {
    AccessPath *Global =
        Made->Signature ? placeOf(*Made->Signature, Made->At) : nullptr;
    if (Global && Global->Definition && Global->Declared &&
        !Global->Declared->TriviallyDestructible)
      Out.nest(Region::Member, Made->At, [&] {
        Lifetimes.destroyObject(Global, Global->Declared, Made->At);
      });
  }
}

} // namespace lifecycle
