// Output for CI systems.
#pragma once

#include "checks/Checks.h"
#include "report/SourceTexts.h"
#include "llvm/Support/raw_ostream.h"

namespace lifecycle {

struct RunDescription {
  StringRef ToolVersion;
  llvm::ArrayRef<Check> Checks;
  /// Every file parsed.
  bool IsComplete = true;
};

/// SARIF 2.1.0.
void printSarif(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
                SourceTexts &Texts, llvm::raw_ostream &Out);
/// GitLab Code Quality.
void printGitLab(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                 llvm::raw_ostream &Out);
/// GitHub's workflow annotations.
void printGitHub(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                 llvm::raw_ostream &Out);

} // namespace lifecycle
