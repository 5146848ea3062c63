// Tests, as formulas over access paths.
#pragma once

#include "memory/AccessPath.h"

namespace lifecycle {

/// What the outcome of a test depends on.
struct Condition {
  enum Form : uint8_t {
    Fixed,
    /// Anything that is not tracked: input, the clock, unseen code.
    Untracked,
    /// Whether the program has a terminal. A service has none.
    OnTerminal,
    /// A local counter.
    Counter,
    /// What a library passes to a callback, such as an error code.
    CallbackStatus,
    /// Whether the running work has been asked to stop.
    Polled,
    State,
    Not,
    All,
    Any,
    /// Some function of the parts.
    DependsOn,
  };
  Form Kind = Untracked;
  bool Truth = false;
  /// A State condition is true when the value at Tested differs from Unset.
  AccessPath *Tested = nullptr;
  int64_t Unset = 0;
  llvm::SmallVector<const Condition *, 2> Parts;
};

} // namespace lifecycle
