// Turns the findings of a run into a report, fixes, or a baseline.
#pragma once

#include "report/Identity.h"
#include "runner/project/MergeBase.h"
#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

struct Outcome {
  /// For the closing line.
  std::string Summary;
  bool Fails = false;
  /// The end of the closing line: what was decided, and what was hidden.
  std::string Coverage = {};
};

llvm::Expected<Outcome> report(const Request &Asked,
                               const ProjectLoader &Loaded,
                               ProjectAnalysis &Analysis,
                               std::vector<Identity> Baseline,
                               const MergeBase *Base);
llvm::Expected<Outcome> recordBaseline(const Request &Asked,
                                       const ProjectLoader &Loaded,
                                       ProjectAnalysis &Analysis);
llvm::Expected<Outcome> explainClass(const Request &Asked,
                                     const ProjectLoader &Loaded,
                                     ProjectAnalysis &Analysis);

} // namespace lifecycle
