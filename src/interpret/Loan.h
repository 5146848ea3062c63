// A lambda's hold on a variable of the function that makes it.
#pragma once

#include "interpret/Summary.h"
#include "llvm/ADT/DenseMap.h"

namespace lifecycle {

struct Loan {
  /// The summary of the function whose locals are captured.
  const Region *Lender = nullptr;
  /// The first of its own variables that the lambda uses by reference.
  StringRef Variable;
  /// Where the lambda is made.
  Location At;
  bool IsInLoop = false;
};

/// By lambda.
using Loans = llvm::DenseMap<const Function *, Loan>;

} // namespace lifecycle
