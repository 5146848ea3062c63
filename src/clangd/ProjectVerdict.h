// The runner's findings, in a form that stays valid after the facts are freed.

#pragma once

#include "runner/Request.h"
#include "support/Drafts.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// A range of a file, with either a message or its replacement text.
struct Mark {
  /// Its real path.
  std::string File;
  size_t Begin = 0;
  size_t End = 0;
  std::string Text;
};

struct MarkedFinding {
  std::string Check;
  bool IsError = false;
  Mark Warning;
  std::vector<Mark> Notes;
  std::vector<Mark> Edits;
};

struct ProjectVerdict {
  std::vector<MarkedFinding> Findings;
  /// The text of each file that has a mark, at the time of the analysis.
  Drafts Texts;
  /// The real paths of all files read by the sources that parsed successfully.
  llvm::StringSet<> Judged;
};

/// Analyses the project, omitting the findings in the configured baseline.
llvm::Expected<ProjectVerdict> judgeProject(const Request &Asked,
                                            Drafts Unsaved);

/// Prints the same findings, for the files that \p Asked names.
llvm::Error printFindings(const Request &Asked, llvm::raw_ostream &Out);

} // namespace lifecycle
