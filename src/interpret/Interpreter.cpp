#include "interpret/Interpreter.h"
#include "interpret/Machine.h"
#include "program/Sites.h"

namespace lifecycle {

Interpreter::Interpreter(const ProgramIndex &Index,
                         const AnalysisRoot &Analyzed)
    : Index(Index), Analyzed(Analyzed),
      Parts(std::make_unique<Machine>(Index, Analyzed)) {}

Interpreter::~Interpreter() = default;

void Interpreter::beginPass() {
  Parts->Places.beginPass();
  Parts->Policy.beginPass();
  Parts->Globals.beginPass();
  Parts->Deferred.beginPass();
}

void Interpreter::runCallbacks() { Parts->Deferred.runCallbacks(); }

std::map<Bound, Location> Interpreter::boundsMet() const {
  std::map<Bound, Location> Met = Parts->Out.boundsMet();
  if (heap().hasCutPaths())
    Met.emplace(Bound::PathDepth, Analyzed.At);
  if (heap().learntInThisPass())
    Met.emplace(Bound::Passes, Analyzed.At);
  return Met;
}

const Region *Interpreter::runRoot(const void *Identity,
                                   llvm::function_ref<void()> Body) {
  Frame Root;
  Root.Identity = Identity;
  Root.IsEntryPoint = true;
  Root.Out = &Parts->Out.newRegion();
  Parts->Stack.runIn(Root, Body);
  return Root.Out;
}

static bool returnsReadOnly(const Callee &Getter) {
  return Getter.ReturnsConst ||
         (Getter.Result &&
          (Getter.Result->Shape == Type::Flag ||
           (Getter.IsConst && Getter.Result->Shape == Type::Scalar)));
}

const Region *Interpreter::runMethod(const Method &M) {
  return runRoot(&M, [&] {
    CallSite Site{M.Signature, Value(heap().self()), {}, nullptr, Analyzed.At};
    for (const Type *const &Parameter : M.Parameters) {
      Site.Arguments.emplace_back(
          Parts->Objects.fresh(&Parameter, Parameter, AccessPath::External));
      Site.Arguments.back().Static = Parameter;
    }
    const Function *Body =
        Index.Facts.function(M.Signature->Target, Analyzed.home());
    if (!Body) {
      Site.Arguments.clear();
      Parts->Opaque.callUnseen(Site);
      return;
    }
    if (const auto Position = findUserData(*Body, *Analyzed.OfClass))
      Site.Arguments[*Position].Places = {heap().self()};
    const Value Result = Parts->Bodies.enter(*Body, Site, {}, {});
    if (M.Visibility != Access::Private && !returnsReadOnly(*M.Signature))
      Parts->Out.emitEach(Result.Moved ? EventKind::GiveAway
                                       : EventKind::ReturnToCaller,
                          Result.Places, Body->At);
  });
}

const Region *Interpreter::runDefaultInitializer() {
  return runRoot(Analyzed.OfClass, [&] {
    if (const Function *Body = Index.Facts.function(
            Analyzed.OfClass->DefaultInitializer, Analyzed.home()))
      Parts->Bodies.enter(
          *Body, {nullptr, Value(heap().self()), {}, nullptr, Analyzed.At}, {},
          {});
  });
}

const Region *Interpreter::runDestructor() {
  return runRoot(heap().self(), [&] {
    if (Analyzed.OfClass)
      Parts->Lifetimes.destroyAs(*Analyzed.OfClass, heap().self(), Analyzed.At);
    else
      Parts->Globals.destroy();
  });
}

const Region *Interpreter::runInitializers() {
  return runRoot(&Analyzed.Globals, [&] {
    for (const Function *Initializer : Analyzed.Globals)
      Parts->Globals.initialize(*Initializer, Initializer->At);
  });
}

const Region *Interpreter::runFunction(const Function &F) {
  return runRoot(&F, [&] {
    CallSite Site{F.Signature, {}, {}, nullptr, F.At};
    const auto Foreign = [&](const void *Origin, const Type *Declared) {
      Value Given(Parts->Objects.fresh(Origin, Declared, AccessPath::External));
      Given.Static = Declared;
      return Given;
    };
    if (F.Signature->IsMethod)
      Site.Receiver = Foreign(&F, F.Signature->Receiver);
    for (size_t I = 0; I < F.Parameters; ++I)
      Site.Arguments.push_back(Foreign(&F.Locals[I], F.Locals[I].Declared));

    const auto Taken = llvm::find_if(Site.Arguments, [&](const Value &Given) {
      const Type *Pointee = Index.Libraries.content(Given.Static);
      // A function that frees a struct may also clear the caller's pointer.
      if (Pointee && Pointee->Shape == Type::Pointer && !Index.mayStart(F))
        Pointee = Pointee->argument(0);
      return Analyzed.OfClass && Pointee &&
             Pointee->Class.Id == symbolOf(*Analyzed.OfClass).Id;
    });
    const bool TakesRoot = Taken != Site.Arguments.end();
    if (TakesRoot)
      Taken->Places = Taken->Slots = {heap().self()};
    Parts->Objects.MakesRoot = Analyzed.OfClass && !TakesRoot;
    Value Result = Parts->Bodies.enter(F, Site, {}, {});
    Parts->Objects.MakesRoot = false;
    // A number is returned as a copy, which gives no way to the variable.
    if (const Type *Returned = F.Signature ? F.Signature->Result : nullptr;
        Returned && Returned->Shape <= Type::Flag)
      llvm::erase_if(Result.Places, [](AccessPath *P) {
        return !P->representative()->IsHandle;
      });
    if (Analyzed.isSequence() ||
        (!F.Self.Internal && !returnsReadOnly(*F.Signature)))
      Parts->Out.emitEach(Result.Moved || Analyzed.isSequence()
                              ? EventKind::GiveAway
                              : EventKind::ReturnToCaller,
                          Result.Places, F.At);
  });
}

const Region *Interpreter::runMain(const Function &Main) {
  return runRoot(&Main, [&] {
    const CallSite Site{nullptr, {}, {}, nullptr, Main.At};
    for (const Function *F : Index.Facts.initializersIn(Main.At.File))
      Parts->Globals.initialize(*F, Main.At);
    Parts->Bodies.enter(Main, Site, {}, {});
    // Callbacks may construct static locals too, which the teardown destroys.
    runCallbacks();
    Parts->Out.nest(Region::Teardown, Main.At, [&] {
      Parts->Policy.runWithNewBudget([&] { Parts->Globals.destroy(); });
    });
  });
}

void Interpreter::adoptLocals() { Parts->Places.adoptLocals(); }

bool Interpreter::hasReached(const Function &F) const {
  return Parts->Bodies.hasReached(F);
}

std::vector<const Function *> Interpreter::idleLambdas() const {
  return Parts->Functions.idleLambdas();
}

const Loans &Interpreter::loans() const { return Parts->Functions.loans(); }

const Heap &Interpreter::heap() const { return Parts->Places; }

} // namespace lifecycle
