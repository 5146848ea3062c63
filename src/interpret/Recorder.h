// Writes events and nested regions into the summary in progress.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Recorder {
public:
  explicit Recorder(Machine &Whole);

  void append(const Region &Nested, Location At);
  Region &nest(Region::Form Kind, Location At, llvm::function_ref<void()> Body);
  /// Appends \p Moved again, guarded by the conditions that hold here.
  void repeat(const Item &Moved);
  Control &mark(const Control &New, Location At);
  Event &emit(Activity Does, AccessPath *Where, Location At);
  void emitEach(Activity Does, const AccessPathList &Where, Location At);
  Region &newRegion() { return Regions.emplace_back(); }
  /// Emits the effects of a library type's destructor on \p Object.
  void emitDestructor(const ResourceType &Of, AccessPath *Object, Location At);

  /// Records that code that is not followed can reach \p Where.
  Event &emitEscape(Reason Why, AccessPath *Where, Location At);
  void meetBound(Bound Met, Location At) { Bounds.try_emplace(Met, At); }
  /// The limits that were reached, and where each was first reached.
  const std::map<Bound, Location> &boundsMet() const { return Bounds; }

private:
  Item &addItem(Location At);

  CallStack &Stack;
  std::deque<Control> Controls;

  std::deque<Region> Regions;
  std::deque<Event> Events;
  std::map<Bound, Location> Bounds;
};

} // namespace lifecycle
