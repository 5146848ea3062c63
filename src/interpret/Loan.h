// A lambda's capture by reference of a local of the enclosing function.
#pragma once

#include "interpret/Summary.h"
#include "llvm/ADT/DenseMap.h"

namespace lifecycle {

struct Loan {
  /// The summary of the function whose locals are captured.
  const Region *Lender = nullptr;
  /// The first local of that function that the lambda uses by reference.
  StringRef Variable;
  /// Where the lambda is made.
  Location At;
  bool IsInLoop = false;
  /// How many items of Lender are over by the time that the lambda is made.
  size_t Earlier = 0;
};

/// Keyed by the lambda's body.
using Loans = llvm::DenseMap<const Function *, Loan>;

} // namespace lifecycle
