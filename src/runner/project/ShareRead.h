// How much of a project could be read without its build.
#pragma once

#include "runner/project/Source.h"

namespace lifecycle {

struct ShareRead {
  /// Counts the functions in the files that \p IsCounted accepts. A header is
  /// counted from the source that parsed most of it.
  ShareRead(llvm::ArrayRef<Source> Sources,
            llvm::function_ref<bool(StringRef File)> IsCounted);

  /// Below half, a run without findings proves too little to count as a pass.
  bool isEnough() const { return 2 * Functions.ReadWhole >= Functions.Total; }
  /// For the closing line.
  std::string summary() const;

  FunctionCount Functions;
  /// The few missing headers that account for the most broken functions.
  std::vector<std::string> CostliestHeaders;
};

} // namespace lifecycle
