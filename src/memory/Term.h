// Exact values, for the path-sensitive analysis.
#pragma once

#include "memory/AccessPath.h"

namespace lifecycle {

/// A Condition says what a test depends on, at any time. A Term gives the value
/// of an expression at the moment when it is evaluated.
struct Term {
  enum Form : uint8_t {
    Constant,
    /// The content of Cell or, for a local or a result, of Register.
    Variable,
    /// Whether the handle Cell has work to wait for.
    Alive,
    Not,
    And,
    Or,
    /// Number is the Comparison.
    Compare,
    /// Some function of Reads and of the parts.
    Opaque,
  };

  Form Kind = Opaque;
  int64_t Number = 0;
  AccessPath *Cell = nullptr;
  const void *Register = nullptr;
  llvm::SmallVector<const Term *, 2> Parts = {};
  AccessPathList Reads = {};
  const Callee *Call = nullptr;
  /// Call does not fail on a valid handle.
  bool IsReliable = false;

  /// The identity of the variable, for comparison with other terms.
  const void *variable() const {
    return Cell ? Cell->representative() : Register;
  }
};

/// Calls \p Visit on \p Root and every term below it.
inline void forEachTerm(const Term &Root,
                        llvm::function_ref<void(const Term &)> Visit) {
  Visit(Root);
  for (const Term *Part : Root.Parts)
    forEachTerm(*Part, Visit);
}

/// The first call on whose result \p Root depends, or null.
inline const Callee *callIn(const Term &Root) {
  const Callee *Found = nullptr;
  forEachTerm(Root,
              [&](const Term &Part) { Found = Found ? Found : Part.Call; });
  return Found;
}

} // namespace lifecycle
