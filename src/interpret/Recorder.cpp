#include "interpret/Recorder.h"
#include "interpret/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// Reserving this many items avoids reallocation in most regions.
constexpr size_t UsualItems = 8;

Recorder::Recorder(Machine &Whole) : Stack(Whole.Stack) {}

Item &Recorder::addItem(Location At) {
  const Frame &Top = Stack.top();
  Top.Out->Items.reserve(UsualItems);
  Item &New = Top.Out->Items.emplace_back();
  New.At = At;
  New.Guard = Top.Guards.empty() ? nullptr : Top.Guards.back().second;
  New.Declared = Top.Declared;
  New.CleansUp = Top.CleaningUp;
  return New;
}

void Recorder::append(const Region &Nested, Location At) {
  addItem(At).Nested = &Nested;
}

void Recorder::repeat(const Item &Moved) {
  Item &New = addItem(Moved.At);
  New.What = Moved.What;
  New.Nested = Moved.Nested;
  New.Flow = Moved.Flow;
}

Control &Recorder::mark(const Control &New, Location At) {
  Control &Kept = Controls.emplace_back(New);
  addItem(At).Flow = &Kept;
  return Kept;
}

Region &Recorder::nest(Region::Form Kind, Location At,
                       llvm::function_ref<void()> Body) {
  Region &New = Regions.emplace_back();
  New.Kind = Kind;
  {
    const llvm::SaveAndRestore<Region *> Outer(Stack.top().Out, &New);
    Body();
  }
  New.IsSilent = isSilent(New);
  if (!New.Items.empty())
    append(New, At);
  return New;
}

Event &Recorder::emit(Activity Does, AccessPath *Where, Location At) {
  Event &New = Events.emplace_back();
  New.Does = Does;
  New.Where = Where;
  New.At = At;
  addItem(At).What = &New;
  return New;
}

void Recorder::emitEach(Activity Does, const AccessPathList &Where,
                        Location At) {
  for (AccessPath *P : Where)
    emit(Does, P, At);
}

Event &Recorder::emitEscape(Reason Why, AccessPath *Where, Location At) {
  Event &New = emit(EventKind::Escape, Where, At);
  New.Why = Why;
  return New;
}

void Recorder::emitDestructor(const ResourceType &Of, AccessPath *Object,
                              Location At) {
  Event &New = emit(Of.Destructor, Object, At);
  New.Resource = &Of;
  New.ByDestructor = true;
}

} // namespace lifecycle
