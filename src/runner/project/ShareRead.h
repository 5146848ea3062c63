// How much of a project could be read without its build.
#pragma once

#include "runner/project/Source.h"

namespace lifecycle {

struct ShareRead {
  /// Counts the functions of the files that \p IsCounted takes. For a header,
  /// the source that read most of it counts.
  ShareRead(llvm::ArrayRef<Source> Sources,
            llvm::function_ref<bool(StringRef File)> IsCounted);

  /// With less, a run without findings says too little to pass.
  bool isEnough() const { return 2 * Functions.ReadWhole >= Functions.Total; }
  /// For the closing line.
  std::string summary() const;

  FunctionCount Functions;
  /// The few that are missing from the sources with most broken functions.
  std::vector<std::string> CostliestHeaders;
};

} // namespace lifecycle
