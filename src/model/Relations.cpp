// The interpreter's links between library objects: loops, parents and slots.
#include "model/Interpreter.h"

namespace lifecycle {

void Interpreter::adopt(const CallRule &Rule, const CallSite &Site,
                        Place *Child) {
  Value Parent = operand(Rule.Source, Rule, Site);
  if (Rule.Source.Kind == Operand::Any) {
    Parent = {};
    for (const Value &Argument : Site.Arguments)
      if (Argument.Static && Argument.Static->Shape == Type::Pointer)
        Parent.add(Argument);
  }
  for (Place *Owner : Parent.Places) {
    Owner = Owner->current();
    if (!Owner->isWithin(Child) && Places.isOwned(Owner) &&
        Owner->origin() != Place::Global)
      addOnce(Owner->Adopted, Child);
    else if (Child != Self)
      emit(Effect::GiveAway, Child, Site.At);
  }
}

void Interpreter::attach(const CallRule &Rule, const CallSite &Site,
                         Place *Emitter) {
  const Value Signal = operand(Rule.Signal, Rule, Site);
  const StringRef Name = Signal.Callables.empty()
                             ? Signal.Text
                             : Signal.Callables.front()->Target->Name;
  const Value Slots = callbackOf(Rule, Site);
  store(member(Value(Emitter), attachedTo(Name), nullptr), Slots, false);
  nest(Region::Handed, Site.At, [&] {
    // Nothing tells when a library's own slot, such as a stop, will be run.
    for (const Callable *Slot : Slots.Callables)
      if (Slot->Target->InLibrary || !Subject)
        invokeOne(*Slot, {nullptr, {}, {}, Site.Origin, Site.At});
    // A slot that is named in a string may be any of its object's methods.
    if (Slots.Callables.empty())
      for (Place *Object : operand(Rule.Passes, Rule, Site).Places)
        if (Object != Self)
          emit(Effect::Escape, Object, Site.At);
  });
}

void Interpreter::keep(const Value &Given, Place *Keeper) {
  Value Kept = Given;
  // A builder passes on what it was given.
  if (llvm::any_of(Given.Places, [](Place *P) {
        return P->current()->Children.count(HandedIn) && !P->isLasting();
      }))
    Kept = member(Given, HandedIn, nullptr);
  Place *Slot = Places.child(Keeper, HandedIn, nullptr);
  for (Place *P : Slot ? Kept.Places : PlaceList())
    Learnt |= addOnce(Slot->PointsTo, P->current()) && Pass == 1;
}

void Interpreter::relate(const CallRule &Rule, const CallSite &Site,
                         Place *Handle, Place *Source) {
  if (hasAny(Rule.Does, Effect::Start)) {
    Learnt |= !std::exchange(Handle->IsHandle, true) && Handle->isLasting();
    if (Rule.Handle.Kind == Operand::Result)
      Handle->Maker = Rule.Resource;
  }
  if (Source && Source != Handle && !Handle->Source &&
      hasAny(Rule.Does, Effect::Belong | Effect::Start))
    Handle->Source = Source;
  if (Source && !Rule.Field.empty())
    if (Place *Link = Places.child(Handle, Rule.Field, nullptr))
      addOnce(Link->PointsTo, Source);
  if (hasAny(Rule.Does, Effect::Adopt))
    adopt(Rule, Site, Handle);
  if (hasAny(Rule.Does, Effect::Keep))
    keep(operand(Rule.Passes, Rule, Site), Handle);
  if (hasAny(Rule.Does, Effect::Attach))
    attach(Rule, Site, Handle);
}

} // namespace lifecycle
