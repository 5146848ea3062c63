// Which calls the interpreter follows, and when two of them share a summary.
#include "model/Interpreter.h"

namespace lifecycle {

/// Past this many summaries of a function, plain temporaries and constants no
/// longer tell its calls apart.
constexpr unsigned MostExactContexts = 8;
/// Past this many, no temporary does.
constexpr unsigned MostContexts = 32;

static bool anyOperand(const CallSite &Site,
                       llvm::function_ref<bool(const Value &)> Accept) {
  return Accept(Site.Receiver) || llvm::any_of(Site.Arguments, Accept);
}

static bool anyPlace(const Value &V,
                     llvm::function_ref<bool(const Place &)> Accept) {
  return llvm::any_of(V.Places,
                      [&](Place *P) { return Accept(*P->current()); });
}

static bool makesObject(const Callee *Target) {
  return Target && Target->Result && Target->Result->Shape != Type::Flag &&
         Target->Result->Shape != Type::Reference;
}

static bool givesSingleton(const CallSite &Site) {
  const Type *Result = Site.Target->Result;
  return !Site.Target->IsMethod && Site.Arguments.empty() && Result &&
         Result->isIndirect() && Result->argument(0) &&
         Result->argument(0)->Class;
}

bool Interpreter::isWorthFollowing(const Function &F,
                                   const CallSite &Site) const {
  const auto Concerns = [](const Value &V) {
    return !V.Callables.empty() || anyPlace(V, [](const Place &P) {
      return P.inSubject() || (!P.isLasting() && P.matters());
    });
  };
  if (!Subject || anyOperand(Site, Concerns) || givesSingleton(Site))
    return true;
  return Known.mayStart(F) &&
         (makesObject(Site.Target) || Site.Target->WritableParameters != 0 ||
          anyPlace(Site.Receiver, [](const Place &P) { return P.Created; }));
}

bool Interpreter::isPlainDataCall(const Function &F,
                                  const CallSite &Site) const {
  const auto IsLive = [&](const Value &V) {
    return !V.Callables.empty() || anyPlace(V, [&](const Place &P) {
      return &P == Self || P.IsHandle || !P.Callables.empty() ||
             Known.isLive(P.Declared);
    });
  };
  // For main, whatever touches a global may be the flag of a signal handler.
  return F.Kind == Function::Ordinary &&
         (Subject || (Site.Target->IsMethod && !Known.mayHandleSignals(F))) &&
         !Known.isLive(F) && !Known.isLive(Site.Target->Result) &&
         !anyOperand(Site, IsLive);
}

/// A call on another object is one step further from the subject, or two if the
/// subject does not own that object.
unsigned Interpreter::distanceOf(const Function &F,
                                 const CallSite &Site) const {
  const auto IsOwn = [&](const Value &V) {
    return anyPlace(V, [&](const Place &P) {
      return P.inSubject() ? Places.isOwned(&P) : !P.isLasting() && P.Created;
    });
  };
  const PlaceList &Objects = Site.Receiver.Places;
  if (Subject ? llvm::is_contained(Objects, Self) : Known.mayHandleSignals(F))
    return 0;
  const bool Stays =
      F.Kind == Function::Lambda ||
      (Objects.empty() ? anyOperand(Site, IsOwn) : Objects == Top->This.Places);
  return Top->Distance + (Stays ? 0 : IsOwn(Site.Receiver) ? 1 : 2);
}

/// Forgets constants, and the temporaries that \p Keep refuses.
static void widen(CallSite &Site, bool (*Keep)(const Place &)) {
  const auto Drop = [&](Place *P) {
    return !P->current()->isLasting() && !Keep(*P->current());
  };
  const auto Widen = [&](Value &V) {
    llvm::erase_if(V.Places, Drop);
    llvm::erase_if(V.Slots, Drop);
    V.Constants.clear();
    V.Text = {};
  };
  Widen(Site.Receiver);
  llvm::for_each(Site.Arguments, Widen);
}

Interpreter::Context &Interpreter::contextFor(const Function &F, CallSite &Site,
                                              const Frame &New) {
  Visit &Record = Visits[&F];
  if (std::exchange(Record.LastPass, Pass) != Pass)
    Record.Contexts = 0;
  // Each call of a factory makes another object.
  bool BySite = makesObject(Site.Target) && Known.mayStart(F);
  const auto Identify = [&] {
    Key Identity{reinterpret_cast<uintptr_t>(&F),
                 reinterpret_cast<uintptr_t>(New.Narrowed.To), New.Distance,
                 BySite ? reinterpret_cast<uintptr_t>(Site.Origin) : 0};
    appendKey(Site.Receiver, Identity);
    appendKey(New.Locals, Identity);
    appendKey(Site.Arguments, Identity);
    return Identity;
  };
  Key Exact = Identify();
  const auto Found = Contexts.find(Exact);
  if (Found != Contexts.end() && Found->second.Pass == Pass)
    return Found->second;
  // Recursion would make new temporaries without end.
  if (Record.Running != 0 || Record.Contexts >= MostContexts) {
    BySite &= Record.Running == 0;
    widen(Site, [](const Place &) { return false; });
  } else if (Record.Contexts >= MostExactContexts) {
    widen(Site, [](const Place &P) { return P.matters(); });
  }
  Context &Memo = Contexts[Identify()];
  Record.Contexts += Memo.Pass != Pass;
  return Memo;
}

/// What the callee cannot observe would only split its summaries.
void Interpreter::prepareArguments(const Function &F, CallSite &Site) {
  Site.Arguments.resize(F.Parameters);
  for (const auto &[Argument, Parameter] :
       llvm::zip(Site.Arguments, llvm::drop_begin(F.Locals, F.Captures))) {
    if (Argument.Truth && Argument.Truth->Kind != Condition::Outcome)
      Argument.Truth = condition(Condition::Foreign);
    if (Subject && Argument.Places.empty() && Argument.Text.size() > 32)
      Argument.Text = {};
    if (Parameter.Declared && Parameter.Declared->Shape != Type::Reference)
      Argument.Slots.clear();
  }
}

/// It may change its operands, and its result depends on its object.
Value Interpreter::callOnData(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  useOperands(Site);
  if (!Target.IsConst)
    emitEach(Effect::Write, Site.Receiver.Places, Site.At);
  for (size_t I = 0; I < Site.Arguments.size(); ++I)
    if (Target.mayWriteThrough(I))
      emitEach(Effect::Write, Site.Arguments[I].Places, Site.At);
  Value Result;
  Result.Truth = condition(
      Condition::Mix, {truthOf(Site.Receiver), condition(Condition::Foreign)});
  return Result;
}

Value Interpreter::enter(const Function &F, CallSite Site,
                         const Values &Captures, Narrowing Narrowed) {
  Frame New;
  New.Distance = distanceOf(F, Site);
  if (New.Distance > Allowed.Reach && Site.Target)
    return callUnseen(Site, /*TrustNames=*/false);
  if (!Allowed.FollowsData && Site.Target && isPlainDataCall(F, Site))
    return callOnData(Site);
  New.Narrowed = Narrowed;
  New.Locals = Captures;
  prepareArguments(F, Site);
  Context &Memo = contextFor(F, Site, New);
  if (std::exchange(Memo.Pass, Pass) != Pass)
    summarise(F, Site, New, Memo);
  if (F.IsCoroutine)
    nest(Region::Posted, Site.At, [&] { append(Memo.Body, Site.At); });
  else
    append(Memo.Body, Site.At);
  return Memo.Result;
}

void Interpreter::summarise(const Function &F, CallSite &Site, Frame &New,
                            Context &Memo) {
  Memo.Body.Items.clear();
  Memo.Body.Called = &F;
  Memo.Body.Receiver =
      Site.Receiver.Places.empty() ? nullptr : Site.Receiver.Places.front();
  New.Identity = &Memo;
  New.Running = &F;
  New.File = F.At.File;
  New.Out = &Memo.Body;
  New.This = std::move(Site.Receiver);
  New.This.Truth = nullptr;
  New.This.Moved = New.This.Shares = false;
  New.Locals.resize(F.Captures);
  llvm::append_range(New.Locals, Site.Arguments);
  // A capture or parameter that is no reference is a variable of the callee.
  for (const auto &[Given, Local] : llvm::zip(New.Locals, F.Locals)) {
    if (Local.Declared && Local.Declared->Shape != Type::Reference)
      Given.Slots.clear();
    Given.Moved = false;
  }
  New.Locals.resize(F.Locals.size());
  ++Visits[&F].Running;
  runIn(New, [&] {
    evaluate(F.Body);
    destroyLocals(0);
    if (!New.Returns.empty())
      New.Result.Truth = New.Returns.size() == 1
                             ? New.Returns.front()
                             : condition(Condition::Mix, New.Returns);
  });
  --Visits[&F].Running;
  Memo.Result = std::move(New.Result);
}

} // namespace lifecycle
