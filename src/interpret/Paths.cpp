#include "interpret/Machine.h"

namespace lifecycle {

Paths::Paths(Machine &Whole) : Places(Whole.Places), Out(Whole.Out) {}

const Term *Paths::make(Term New) {
  return Places.pass() == 1 ? nullptr : &Terms.emplace_back(std::move(New));
}

const Term *Paths::termOf(const Value &V) {
  if (V.Exact)
    return V.Exact;
  const AccessPathList &Cells = V.Slots.empty() ? V.Places : V.Slots;
  if (Cells.empty() && V.Constants.size() == 1 && !V.Truth)
    return constant(V.Constants.front());
  if (Cells.size() == 1 && !V.Truth)
    return make({.Kind = Term::Variable, .Cell = Cells.front()});
  return make({.Reads = Cells});
}

const Term *Paths::constant(int64_t Number) {
  return make({.Kind = Term::Constant, .Number = Number});
}

const Term *Paths::variable(const void *Register) {
  return make({.Kind = Term::Variable, .Register = Register});
}

const Term *Paths::alive(const Value &Handle) {
  return Handle.Places.size() == 1
             ? make({.Kind = Term::Alive, .Cell = Handle.Places.front()})
             : make({.Reads = Handle.Places});
}

const Term *Paths::combine(Term::Form Kind, llvm::ArrayRef<const Term *> Parts,
                           int64_t Number) {
  return make(
      {.Kind = Kind, .Number = Number, .Parts = {Parts.begin(), Parts.end()}});
}

const Term *Paths::opaque(const CallSite &Site, bool IsReliable) {
  Term New{.Reads = Site.Receiver.Places,
           .Call = Site.Target,
           .IsReliable = IsReliable};
  for (const Value &Argument : Site.Arguments)
    llvm::append_range(New.Reads, Argument.Places);
  return make(std::move(New));
}

const Term *Paths::local(const Variable &Declared, const Value &Held) {
  // A local with its own access path can be written through its address.
  if (!Held.Slots.empty())
    return make({.Kind = Term::Variable, .Cell = Held.Slots.front()});
  return variable(&Declared);
}

void Paths::bind(const Term *Target, const Term *Computed, Location At) {
  mark({Control::Bind, Computed, Target}, At);
}

void Paths::bind(const Value &Slot, const Value &From, Location At) {
  if (Slot.Slots.size() == 1)
    bind(make({.Kind = Term::Variable, .Cell = Slot.Slots.front()}),
         termOf(From), At);
}

Control *Paths::mark(const Control &New, Location At) {
  return Places.pass() == 1 ? nullptr : &Out.mark(New, At);
}

} // namespace lifecycle
