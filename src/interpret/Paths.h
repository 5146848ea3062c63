// Records the values and jumps that the path-sensitive analysis needs.
#pragma once

#include "interpret/Parts.h"
#include <deque>

namespace lifecycle {

/// It does nothing in the first pass, whose summaries are not kept.
class Paths {
public:
  explicit Paths(Machine &Whole);

  const Term *termOf(const Value &V);
  const Term *constant(int64_t Number);
  const Term *variable(const void *Register);
  const Term *alive(const Value &Handle);
  const Term *combine(Term::Form Kind, llvm::ArrayRef<const Term *> Parts,
                      int64_t Number = 0);
  /// The result of a call that is not followed.
  const Term *opaque(const CallSite &Site, bool IsReliable = false);
  /// The term for the local \p Declared, whose current value is \p Held.
  const Term *local(const Variable &Declared, const Value &Held);

  void bind(const Term *Target, const Term *Computed, Location At);
  /// Records nothing if the store may go to several access paths.
  void bind(const Value &Slot, const Value &From, Location At);
  /// Null in the first pass.
  Control *mark(const Control &New, Location At);

  /// Whether values of this type are tracked for use in branch conditions.
  static bool isTested(const Type *T) {
    return T && (T->Shape <= Type::Flag || T->Shape == Type::Pointer);
  }

private:
  const Term *make(Term New);

  const Heap &Places;
  Recorder &Out;
  std::deque<Term> Terms;
};

} // namespace lifecycle
