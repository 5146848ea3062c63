#include "model/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// The stack that the analysis runs on is sized for this.
constexpr unsigned DeepestCalls = 4000;

Interpreter::Interpreter(const Knowledge &Known, const Class *Subject,
                         StringRef Home, Effort Allowed)
    : Known(Known), Libraries(Known.Libraries), Subject(Subject), Home(Home),
      Allowed(Allowed), Places(Libraries),
      Self(Places.newRoot(Place::Subject, Subject ? Subject->Self : nullptr)) {
  if (Subject)
    Self->Constructed = {Subject->Self};
}

void Interpreter::beginPass() {
  ++Pass;
  Work = 0;
  Learnt = false;
  Initialized.clear();
  Registered.clear();
}

void Interpreter::runIn(Frame &New, llvm::function_ref<void()> Body) {
  Exhausted |= Depth == DeepestCalls;
  if (Exhausted)
    return;
  const llvm::SaveAndRestore<Frame *> Outer(Top, &New);
  const llvm::SaveAndRestore<unsigned> Deeper(Depth, Depth + 1);
  Body();
}

const Region *Interpreter::runRoot(const void *Identity,
                                   llvm::function_ref<void()> Body) {
  Frame Root;
  Root.Identity = Identity;
  Root.Out = &Regions.emplace_back();
  runIn(Root, Body);
  return Root.Out;
}

const Region *Interpreter::runMethod(const Method &M) {
  return runRoot(&M, [&] {
    CallSite Site{M.Signature, Value(Self), {}, nullptr, Subject->At};
    for (const Type *const &Parameter : M.Parameters) {
      Site.Arguments.emplace_back(
          fresh(&Parameter, Parameter, Place::External));
      Site.Arguments.back().Static = Parameter;
    }
    const Function *Body = Known.Facts.function(M.Signature->Target, Home);
    if (!Body) {
      Site.Arguments.clear();
      callUnseen(Site);
      return;
    }
    const Value Result = enter(*Body, Site, {}, {});
    if (M.Visibility != Access::Private)
      emitEach(Result.Moved ? Effect::GiveAway : Effect::Expose, Result.Places,
               Body->At);
  });
}

const Region *Interpreter::runDefaultInitializer() {
  return runRoot(Subject, [&] {
    if (const Function *Body =
            Known.Facts.function(Subject->DefaultInitializer, Home))
      enter(*Body, {nullptr, Value(Self), {}, nullptr, Subject->At}, {}, {});
  });
}

const Region *Interpreter::runDestructor() {
  return runRoot(Self, [&] { destroyAs(*Subject, Self, Subject->At); });
}

const Region *Interpreter::runMain(const Function &Main) {
  return runRoot(&Main, [&] {
    const CallSite Site{nullptr, {}, {}, nullptr, Main.At};
    for (const Function *F : Known.Facts.initializersIn(Main.At.File))
      if (Initialized.insert(F).second)
        enter(*F, Site, {}, {});
    enter(Main, Site, {}, {});
  });
}

bool Interpreter::hasReached(const Method &M) const {
  const Function *Body = Known.Facts.function(M.Signature->Target, Home);
  return Body && Visits.lookup(Body).LastPass == Pass;
}

bool Interpreter::hasIdleLambdaOn(StringRef Member) const {
  bool Found = false;
  for (const Callable &C : llvm::make_second_range(Callables)) {
    const Symbol &Name = C.Target->Target;
    const Function *Body = Known.Facts.function(Name, Name.DeclaredIn);
    if (Body && Body->Kind == Function::Lambda &&
        Visits.lookup(Body).LastPass != Pass)
      forEachNode(Body->Body, [&](const Node &N) {
        Found |= N.Kind == Node::Field && N.Name == Member;
      });
  }
  return Found;
}

void Interpreter::append(const Region &Nested, Location At) {
  Top->Out->Items.push_back(
      {nullptr, &Nested, At,
       Top->Guards.empty() ? nullptr : Top->Guards.back().second});
}

Region &Interpreter::nest(Region::Form Kind, Location At,
                          llvm::function_ref<void()> Body) {
  Region &New = Regions.emplace_back();
  New.Kind = Kind;
  {
    const llvm::SaveAndRestore<Region *> Outer(Top->Out, &New);
    Body();
  }
  if (!New.Items.empty())
    append(New, At);
  return New;
}

Event &Interpreter::emit(Effect Does, Place *Where, Location At) {
  Event &New = Events.emplace_back();
  New.Does = Does;
  New.Where = Where;
  New.At = At;
  Top->Out->Items.push_back(
      {&New, nullptr, At,
       Top->Guards.empty() ? nullptr : Top->Guards.back().second});
  return New;
}

void Interpreter::emitEach(Effect Does, const PlaceList &Where, Location At) {
  for (Place *P : Where)
    emit(Does, P, At);
}

Place *Interpreter::fresh(const void *Origin, const Type *Declared,
                          Place::Origin Kind) {
  Place *&Found = FreshPlaces[{Top->Identity, Origin}];
  if (!Found)
    Found = Places.newRoot(Kind, Declared);
  return Found->current();
}

const Condition *
Interpreter::condition(Condition::Form Kind,
                       llvm::ArrayRef<const Condition *> Parts) {
  static const Condition Foreign;
  if (Kind == Condition::Foreign)
    return &Foreign;
  if ((Kind == Condition::All || Kind == Condition::Any) && Parts.size() == 1)
    return Parts.front();
  Condition &New = Conditions.emplace_back();
  if (Kind == Condition::Not && Parts.front()->Kind == Condition::Fixed) {
    New.Kind = Condition::Fixed;
    New.Truth = !Parts.front()->Truth;
    return &New;
  }
  New.Kind = Kind;
  New.Parts.assign(Parts.begin(), Parts.end());
  return &New;
}

const Condition *Interpreter::truthOf(const Value &V) {
  if (V.Truth)
    return V.Truth;
  llvm::SmallVector<const Condition *, 2> States;
  for (Place *P : V.Places) {
    Condition &State = Conditions.emplace_back();
    State.Kind = Condition::State;
    State.Tested = P;
    States.push_back(&State);
  }
  if (!States.empty())
    return States.size() == 1 ? States.front()
                              : condition(Condition::Mix, States);
  if (V.Constants.size() != 1)
    return condition(Condition::Foreign);
  Condition &Fixed = Conditions.emplace_back();
  Fixed.Kind = Condition::Fixed;
  Fixed.Truth = V.Constants.front() != 0;
  return &Fixed;
}

} // namespace lifecycle
