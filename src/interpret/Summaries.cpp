#include "interpret/Summaries.h"
#include "interpret/Machine.h"
#include <llvm/Support/SaveAndRestore.h>

namespace lifecycle {

/// Past this many summaries of a function, plain temporaries and constants no
/// longer tell its calls apart.
constexpr unsigned MostExactContexts = 8;

/// Past this many, no temporary distinguishes calls.
constexpr unsigned MostContexts = 32;

/// Whether \p Object looks like a scope guard, such as the project's own lock:
/// it only refers to another object, and acts on that in its destructor.
bool Summaries::isGuard(const AccessPath &Object) const {
  const Class *Of = Object.Parent ? nullptr : Places.classOf(Object.Declared);
  const auto Refers = [](const Field &F) {
    return F.Declared && F.Declared->isIndirect();
  };
  return Of && !Of->Self->TriviallyDestructible &&
         llvm::count_if(Of->Fields, Refers) == 1 &&
         llvm::all_of(Of->Fields, [](const Field &F) {
           return F.Declared && F.Declared->Shape != Type::Object;
         });
}

/// Drops constants, and the temporaries for which \p Keep returns false.
void Summaries::widen(CallSite &Site, bool (*Keep)(const AccessPath &),
                      bool KeepGuards) {
  const auto Widen = [&](Value &V) {
    // A guard is only made and destroyed, so keeping it adds few contexts.
    const bool MayBeGuard =
        KeepGuards && &V == &Site.Receiver && Site.Target &&
        (Site.Target->Name == ConstructorName ||
         llvm::all_of(V.Places, [](AccessPath *P) {
           return P->representative()->origin() == AccessPath::Variable;
         }));
    const auto Drop = [&](AccessPath *P) {
      const AccessPath &Object = *P->representative();
      return !Object.isMemberOrGlobal() && !Object.root().IsRootsLocal &&
             !Keep(Object) && !(MayBeGuard && isGuard(Object));
    };
    for (AccessPath *P : V.Places) {
      if (!Drop(P) || !P->representative()->holdsHandleOrLink())
        continue;
      Out.meetBound(Bound::Contexts, Site.At);
      Event &Lost = Out.emitEscape(Reason::Limit, P, Site.At);
      Lost.Call = Site.Target;
      Lost.HasModRef = Site.Target != nullptr;
    }
    llvm::erase_if(V.Places, Drop);
    llvm::erase_if(V.Slots, Drop);
    V.Constants.clear();
    V.Text = {};
  };
  Widen(Site.Receiver);
  llvm::for_each(Site.Arguments, Widen);
}

Summaries::Summaries(Machine &Whole)
    : Index(Whole.Index), Analyzed(Whole.Analyzed), Places(Whole.Places),
      Self(Whole.Places.self()), Stack(Whole.Stack), Out(Whole.Out),
      Tests(Whole.Tests), Policy(Whole.Policy), Expressions(Whole.Expressions),
      Lifetimes(Whole.Lifetimes), Opaque(Whole.Opaque), Route(Whole.Route) {}

static bool isConstructor(const Frame &Caller) {
  const Callee *Called = Caller.Whole ? Caller.Whole->Signature : nullptr;
  return Called && Called->Name == ConstructorName;
}

Context &Summaries::contextFor(const Function &F, CallSite &Site,
                               const Frame &New) {
  Visit &Record = Visits[&F];
  if (std::exchange(Record.LastPass, Places.pass()) != Places.pass())
    Record.Contexts = 0;
  // Each call of a factory creates a distinct object, and so does each
  // constructor that calls a factory for a member.
  const bool MakesPart = Site.makesObject() && isConstructor(Stack.top()) &&
                         Site.Target->Result->Shape != Type::Scalar &&
                         Site.Receiver.Places.empty();
  bool BySite = MakesPart || (Site.makesObject() && Index.mayStart(F));
  const auto Identify = [&] {
    const void *Whole = BySite && MakesPart ? Stack.top().Identity : nullptr;
    Key Identity{reinterpret_cast<uintptr_t>(&F),
                 reinterpret_cast<uintptr_t>(New.Narrowed.To),
                 BySite ? reinterpret_cast<uintptr_t>(Site.Origin) : 0,
                 reinterpret_cast<uintptr_t>(Whole)};
    appendKey(Site.Receiver, Identity);
    appendKey(New.Locals, Identity);
    appendKey(Site.Arguments, Identity);
    return Identity;
  };
  Key Exact = Identify();
  const auto Found = Contexts.find(Exact);
  if (Found != Contexts.end() && Found->second.Pass == Places.pass())
    return Found->second;
  // Recursion would make new temporaries without end.
  if (Record.Running != 0 || Record.Contexts >= MostContexts) {
    BySite &= Record.Running == 0;
    widen(
        Site, [](const AccessPath &) { return false; },
        /*KeepGuards=*/Record.Running == 0);
  } else if (Record.Contexts >= MostExactContexts) {
    widen(
        Site, [](const AccessPath &P) { return P.holdsHandleOrLink(); },
        /*KeepGuards=*/true);
  }
  Context &Memo = Contexts[Identify()];
  Record.Contexts += Memo.Pass != Places.pass();
  return Memo;
}

/// Drops the parts of the arguments that the callee cannot observe, so that
/// more calls share a summary.
void Summaries::prepareArguments(const Function &F, CallSite &Site) {
  Site.Arguments.resize(F.Parameters);
  for (const auto &[Argument, Parameter] :
       llvm::zip(Site.Arguments, llvm::drop_begin(F.Locals, F.Captures))) {
    if (Argument.Truth && Argument.Truth->Kind != Condition::CallbackStatus)
      Argument.Truth = Tests.condition(Condition::Untracked);
    if (!Analyzed.isProgram() && Argument.Places.empty() &&
        Argument.Text.size() > 32)
      Argument.Text = {};
    if (Parameter.Declared && Parameter.Declared->Shape != Type::Reference)
      Argument.Slots.clear();
  }
}

void Summaries::bindParameters(const Function &F, const CallSite &Site) {
  for (size_t I = 0; I < std::min<size_t>(F.Parameters, Site.Arguments.size());
       ++I)
    if (const Variable &Parameter = F.Locals[F.Captures + I];
        Paths::isTested(Parameter.Declared))
      Route.bind(Route.variable(&Parameter), Route.termOf(Site.Arguments[I]),
                 Site.At);
}

Value Summaries::enter(const Function &F, CallSite Site, const Values &Captures,
                       Narrowing Narrowed) {
  Frame New;
  New.Distance = Policy.distanceOf(F, Site);
  switch (Policy.treatmentOf(F, Site, New.Distance)) {
  case CallPolicy::ByModRef:
    return Opaque.applyModRef(Site, Reason::Limit, Captures);
  case CallPolicy::AsPlainData:
    return Opaque.callOnData(Site);
  case CallPolicy::Follow:
    break;
  }
  New.Narrowed = Narrowed;
  New.IsOutermost = Stack.top().IsEntryPoint;
  New.Locals = Captures;
  bindParameters(F, Site);
  prepareArguments(F, Site);
  Context &Memo = contextFor(F, Site, New);
  // A call nearer to the root follows more callees, which benefits all callers.
  const bool IsNearer = New.Distance < Memo.Distance && !Memo.IsRunning;
  New.Distance = Memo.Distance = std::min(New.Distance, Memo.Distance);
  if (std::exchange(Memo.Pass, Places.pass()) != Places.pass() || IsNearer)
    summarise(F, Site, New, Memo);
  if (F.IsCoroutine)
    Out.nest(Region::Posted, Site.At, [&] { Out.append(Memo.Body, Site.At); });
  else
    Out.append(Memo.Body, Site.At);
  return Memo.Result;
}

void Summaries::summarise(const Function &F, CallSite &Site, Frame &New,
                          Context &Memo) {
  Memo.Body.Items.clear();
  Memo.Body.Called = &F;
  Memo.Body.Signature = Site.Target;
  Memo.Body.Receiver =
      Site.Receiver.Places.empty() ? nullptr : Site.Receiver.Places.front();
  Memo.Body.Ends = Site.Target && Memo.Body.Receiver &&
                   Memo.Body.Receiver != Self &&
                   Index.roleOf(*Site.Target).ends();
  New.Identity = &Memo;
  New.Running = &F;
  New.File = F.At.File;
  New.Whole = New.Out = &Memo.Body;
  New.This = std::move(Site.Receiver);
  New.This.Truth = nullptr;
  New.This.Exact = nullptr;
  New.This.Moved = New.This.IsSharedPointer = false;
  New.Locals.resize(F.Captures);
  Memo.Body.PointsAt.clear();
  for (const auto &[Captured, Local] : llvm::zip(New.Locals, F.Locals))
    if (Local.Declared && Local.Declared->Shape == Type::Pointer)
      llvm::append_range(Memo.Body.PointsAt, Captured.Places);
  llvm::append_range(New.Locals, Site.Arguments);
  // A capture or parameter that is passed by value is a variable of the callee.
  for (const auto &[Given, Local] : llvm::zip(New.Locals, F.Locals)) {
    if (Local.Declared && Local.Declared->Shape != Type::Reference)
      Given.Slots.clear();
    Given.Moved = false;
    Given.Exact = nullptr;
  }
  New.Locals.resize(F.Locals.size());
  ++Visits[&F].Running;
  const llvm::SaveAndRestore<bool> Running(Memo.IsRunning, true);
  Stack.runIn(New, [&] {
    Expressions.evaluate(F.Body);
    Lifetimes.destroyLocals(0);
    if (!New.Returns.empty())
      New.Result.Truth =
          New.Returns.size() == 1
              ? New.Returns.front()
              : Tests.condition(Condition::DependsOn, New.Returns);
  });
  --Visits[&F].Running;
  Memo.Body.IsSilent = isSilent(Memo.Body);
  Memo.Result = std::move(New.Result);
  if (Paths::isTested(Memo.Result.Static))
    Memo.Result.Exact = Route.variable(&F);
}

} // namespace lifecycle
