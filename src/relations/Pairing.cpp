#include "relations/Pairing.h"
#include "program/StructsAndModules.h"
#include "relations/ConditionSolver.h"
#include "relations/Ending.h"
#include "relations/Order.h"

namespace lifecycle {

/// The shutdown function that acts on the handle of \p R, or tells it to stop.
static const EntryPoint *findStopperOf(const RootModel &Model,
                                       const Resource &R) {
  const Step *Stop = Model.steps().find(
      R.Handle, Effect::Stop | Effect::Wait, [](const Step &S) {
        return S.Owner->isNamedShutdown() && !S.does(Effect::Start) &&
               !S.In->isDeferred();
      });
  if (Stop || !R.hasOwnThread())
    return Stop ? Stop->Owner : nullptr;
  // Many functions write variables that a thread tests. One that other files
  // can call, and that writes a constant, is meant to stop the thread.
  Stop = Ending(Model, R, Ending::NamedMethodsOnly).stop();
  const Function *Body = Stop ? Stop->Owner->Body : nullptr;
  return Body && Stop->What->Numbers.size() == 1 &&
                 Stop->Owner->Role.Kind == MethodRole::Shutdown &&
                 (Model.rootClass() ? !Body->Self.Internal
                                    : isModuleInterface(Model.Index, *Body))
             ? Stop->Owner
             : nullptr;
}

/// The shutdown function that clears a flag by which the starting function
/// records the start of \p R.
static const EntryPoint *findResetOf(const RootModel &Model,
                                     const Resource &R) {
  const Step &Start = R.start();
  const auto Stores = [](const Step &S, bool Truth) {
    return S.does(EventKind::Write) && S.What->Numbers.size() == 1 &&
           (S.What->Numbers.front() != 0) == Truth;
  };
  const auto Clears = [&](const Step &S) {
    return Stores(S, false) && S.Owner != Start.Owner &&
           S.Owner->isNamedShutdown() &&
           S.Owner->Role.Kind == MethodRole::Shutdown && !S.In->isDeferred();
  };
  for (const Step &S : llvm::drop_begin(Start.Owner->Steps, Start.Index))
    if (Stores(S, true) && S.where() && S.where()->inRoot() &&
        isFlag(Model, S.where()) && dominates(Start, S))
      if (const Step *Reset =
              Model.steps().find(S.where(), EventKind::Write, Clears))
        return Reset->Owner;
  return nullptr;
}

const EntryPoint *counterpartOf(const RootModel &Model, const Resource &R) {
  const MethodWords &Words = Model.Index.Libraries.words();
  const auto IsPairedWith = [&](const EntryPoint &Stop,
                                const EntryPoint &Start) {
    return areCounterparts(Start.Name, Stop.Name, Words) &&
           (!Start.Body || !Stop.Body || Start.Body->Owner == Stop.Body->Owner);
  };
  const EntryPoint *OfWhole = nullptr;
  for (const EntryPoint *Stop : Model.namedShutdowns()) {
    for (const Step *Start : R.Starts)
      if (IsPairedWith(*Stop, Start->Owner->origin()))
        return Stop;
    // A function that frees a struct has to end all that the struct holds.
    if (Model.rootClass() &&
        Model.steps().find(Model.self(), EventKind::Destroy,
                           [&](const Step &S) { return S.Owner == Stop; }) &&
        Stop->Role.Kind == MethodRole::Shutdown)
      OfWhole = Stop;
  }
  if (OfWhole)
    return OfWhole;
  const EntryPoint *Stopper = findStopperOf(Model, R);
  return Stopper ? Stopper : findResetOf(Model, R);
}

/// Whether \p Stop takes the object that it ends, as stopFeed(Feed *) does, or
/// takes the same key as \p Start, such as a topic.
static bool endsItsArgument(const RootModel &Model, const Function &Start,
                            const EntryPoint &Stop) {
  const auto ObjectOf = [](const Type *T) {
    return T && T->isIndirect() ? T->argument(0) : T;
  };
  const Type *Key = Start.Parameters > 0
                        ? ObjectOf(Start.Locals[Start.Captures].Declared)
                        : nullptr;
  const auto TakesObject = [&](const Method &M) {
    const Type *First = M.RequiredArguments > 0 ? M.Parameters[0] : nullptr;
    const Type *Given = ObjectOf(First);
    return M.Signature->Name == Stop.Name && Given &&
           ((First->isIndirect() && Given->Class) ||
            (Key && Key->Shape == Type::Object && Key->Name == Given->Name));
  };
  return Model.Analyzed.isClass() &&
         Model.Index.findMethod(*Model.rootClass(), TakesObject);
}

bool isMethod(const Function &F) {
  return F.Owner != 0 && (!F.Signature || F.Signature->IsMethod);
}

/// The named shutdown that ends other work which \p Start's method begins in
/// the same way. It undoes that method, whatever the two are called.
static const EntryPoint *findStopOfSibling(const RootModel &Model,
                                           const Step &Start) {
  // A method that starts the work again only reschedules it.
  const auto IsNamedStop = [&](const Step &S) {
    const auto Restarts = [&](const Step &Again) { return mayReach(S, Again); };
    return !Model.steps().find(S.where(), Effect::Start, Restarts) &&
           S.Owner->isNamedShutdown() && !S.Owner->IsRoleInferred &&
           S.Owner->Role.Kind == MethodRole::Shutdown && !S.isByDestructor();
  };
  if (!Model.Analyzed.isClass() || Start.Owner->Kind != EntryPoint::Method)
    return nullptr;
  for (const Resource &Sibling : Model.resources())
    if (const Step &Other = Sibling.start();
        Other.Owner == Start.Owner && Sibling.Handle != Start.where() &&
        Other.What->Rule == Start.What->Rule &&
        Other.In->Entry == Start.In->Entry)
      if (const Step *Stop = Model.steps().find(
              Sibling.Handle, Effect::Stop | Effect::Wait, IsNamedStop))
        return Stop->Owner;
  return nullptr;
}

const EntryPoint *pairedStop(const RootModel &Model, const Step &Start) {
  const MethodWords &Words = Model.Index.Libraries.words();
  const Function *Entry = Start.In->Entry;
  const EntryPoint *Paired =
      Start.does(Effect::Start) ? findStopOfSibling(Model, Start) : nullptr;
  if (Start.Owner->Kind == EntryPoint::Callback ||
      Model.Analyzed.isSequence() ||
      (Entry && isMethod(*Entry) && Entry->Name != ConstructorName &&
       roleOf(Entry->Name, Words).Kind != MethodRole::Bootstrap))
    return Paired;
  // No destructor of the root ends a global, so this needs no names.
  if (Start.does(EventKind::Delegate) &&
      Start.where()->origin() == AccessPath::Global && Model.Analyzed.isClass())
    for (const EntryPoint *Stop : Model.namedShutdowns())
      if (Start.Owner->isInferredPairWith(*Stop))
        return Stop;
  for (const Scope *In = Start.In; In; In = In->Parent)
    for (const EntryPoint *Candidate : Model.namedShutdowns())
      if (In->Of->Called && !In->Site &&
          (Model.Analyzed.isClass() || !Candidate->Body ||
           Candidate->Body->Owner == In->Of->Called->Owner) &&
          (Model.Analyzed.isClass() ? arePaired : areCounterparts)(
              In->Of->Called->Name, Candidate->Name, Words) &&
          !endsItsArgument(Model, *In->Of->Called, *Candidate))
        Paired = Candidate;
  return Paired;
}

} // namespace lifecycle
