// What the runner would report, in a form that outlives its facts.

#pragma once

#include "runner/Request.h"
#include "support/Drafts.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// A stretch of a file, with a message or else the text that replaces it.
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
  /// The files that hold a mark, as they were judged.
  Drafts Texts;
  /// The real paths of all that the sources which parsed have read.
  llvm::StringSet<> Judged;
};

/// Without the findings of the configured baseline.
llvm::Expected<ProjectVerdict> judgeProject(const Request &Asked,
                                            Drafts Unsaved);

/// Prints the same findings, for the files that \p Asked names.
llvm::Error printFindings(const Request &Asked, llvm::raw_ostream &Out);

} // namespace lifecycle
