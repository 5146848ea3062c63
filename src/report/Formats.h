// Output for CI systems.
#pragma once

#include "driver/Checks.h"
#include "facts/FunctionCount.h"
#include "report/Coverage.h"
#include "report/SourceTexts.h"
#include "llvm/Support/raw_ostream.h"

namespace lifecycle {

struct RunDescription {
  StringRef ToolVersion;
  llvm::ArrayRef<Check> Checks;
  /// Every hand-written file parsed, and the analysis followed it to the end.
  bool IsComplete = true;
  /// What was left out, and why.
  std::vector<Note> Gaps = {};
  llvm::ArrayRef<RootStatus> Statuses = {};
  Coverage Covered = {};
  size_t Files = 0;
  size_t NotParsed = 0;
  size_t Skipped = 0;
  size_t HiddenByFilters = 0;
  size_t HiddenByNoLint = 0;
  size_t InBaseline = 0;
  /// The findings that only --pedantic would show.
  size_t Pedantic = 0;
  /// Whether the run may succeed despite the gaps.
  bool GapsAreAllowed = false;
  /// Set for --no-build.
  std::optional<FunctionCount> Functions = {};
};

/// SARIF 2.1.0.
void printSarif(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
                SourceTexts &Texts, llvm::raw_ostream &Out);
/// GitLab Code Quality.
void printGitLab(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                 llvm::raw_ostream &Out);
/// GitHub's workflow annotations.
void printGitHub(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
                 SourceTexts &Texts, llvm::raw_ostream &Out);
/// The map of the shutdown, as one page that needs no network.
void printHtml(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
               SourceTexts &Texts, llvm::raw_ostream &Out);
/// The owners and their order, as Markdown with a Mermaid diagram.
void printMermaid(const RunDescription &Run, llvm::raw_ostream &Out);

} // namespace lifecycle
