#include "interpret/Attachments.h"
#include "interpret/Machine.h"

namespace lifecycle {

Attachments::Attachments(Machine &Whole)
    : Analyzed(Whole.Analyzed), Places(Whole.Places), Self(Whole.Places.self()),
      Out(Whole.Out), Objects(Whole.Objects), Functions(Whole.Functions),
      Deferred(Whole.Deferred), Library(Whole.Library) {}

void Attachments::adopt(const CallRule &Rule, const CallSite &Site,
                        AccessPath *Child) {
  Value Parent = Library.operand(Rule.Source, Rule, Site);
  if (Rule.Source.Kind == Operand::Any) {
    Parent = {};
    for (const Value &Argument : Site.Arguments)
      if (Argument.Static && Argument.Static->Shape == Type::Pointer)
        Parent.add(Argument);
  }
  for (AccessPath *Owner : Parent.Places) {
    Owner = Owner->representative();
    if (!Owner->isWithin(Child) && Places.isOwned(Owner) &&
        Owner->origin() != AccessPath::Global)
      addOnce(Owner->Adopted, Child);
    else if (Child != Self)
      Out.emit(EventKind::GiveAway, Child, Site.At);
  }
}

void Attachments::attach(const CallRule &Rule, const CallSite &Site,
                         AccessPath *Emitter) {
  const Value Signal = Library.operand(Rule.Signal, Rule, Site);
  const StringRef Name = Signal.Callables.empty()
                             ? Signal.Text
                             : Signal.Callables.front()->Target->Name;
  const Value Slots = Deferred.callbackOf(Rule, Site);
  Objects.store(
      Places.member(Value(Emitter), {Selector::Signal, Name}, nullptr), Slots,
      false);
  // A callback on an event loop's event runs only once the event is started.
  const bool IsArmed = !Rule.Signal && !hasAny(Rule.Does, Effect::Belong);
  const Values Arguments =
      IsArmed ? Functions.argumentsFrom(Value(Emitter)) : Values();
  Out.nest(Region::Handed, Site.At, [&] {
    // It is not known when a library slot, such as a stop method, will run.
    for (const Callable *Slot : Slots.Callables)
      if (Slot->Target->InLibrary || Analyzed.isProgram())
        Functions.invokeOne(*Slot,
                            {nullptr, {}, Arguments, Site.Origin, Site.At});
    // A slot that is named in a string may be any of its object's methods.
    if (Slots.Callables.empty())
      for (AccessPath *Object : Library.operand(Rule.Passes, Rule, Site).Places)
        if (Object != Self)
          Out.emit(EventKind::Escape, Object, Site.At);
  });
}

void Attachments::keep(const Value &Given, AccessPath *Holder) {
  Value Kept = Given;
  // A builder forwards the objects that were passed to it earlier.
  if (llvm::any_of(Given.Places, [](AccessPath *P) {
        return P->representative()->hasPart(HandedIn) && !P->isMemberOrGlobal();
      }))
    Kept = Places.member(Given, HandedIn, nullptr);
  AccessPath *Slot = Places.child(Holder, HandedIn, nullptr);
  for (AccessPath *P : Slot ? Kept.Places : AccessPathList())
    Places.learn(addOnce(Slot->PointsTo, P->representative()) &&
                 Places.pass() == 1);
}

void Attachments::relate(const CallRule &Rule, const CallSite &Site,
                         AccessPath *Handle, AccessPath *Source) {
  if (hasAny(Rule.Does, Effect::Start)) {
    Places.learn(!std::exchange(Handle->IsHandle, true) &&
                 Handle->isMemberOrGlobal());
    if (Rule.Handle.Kind == Operand::Result)
      Handle->CreatedAs = Rule.Resource;
  }
  // An object that moves itself to a thread that it created owns that thread.
  if (hasAny(Rule.Does, Effect::Belong) && Handle == Self && Source &&
      Source->Created && !Source->Parent && !Source->isMemberOrGlobal() &&
      !Rule.Accessor.empty())
    Places.storeIn(Places.child(Self, {Selector::Accessor, Rule.Accessor},
                                Source->Declared),
                   Value(Source));
  if (Source && Source != Handle && !Handle->AttachedTo &&
      hasAny(Rule.Does, Effect::Belong | Effect::Start))
    Handle->AttachedTo = Source;
  if (Source && !Rule.Field.empty())
    if (AccessPath *Link =
            Places.child(Handle, Selector::member(Rule.Field), nullptr))
      addOnce(Link->PointsTo, Source);
  if (hasAny(Rule.Does, Effect::Adopt))
    adopt(Rule, Site, Handle);
  if (hasAny(Rule.Does, Effect::Keep))
    keep(Library.operand(Rule.Passes, Rule, Site), Handle);
  if (hasAny(Rule.Does, Effect::Attach))
    attach(Rule, Site, Handle);
}

} // namespace lifecycle
