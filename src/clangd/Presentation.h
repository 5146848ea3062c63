// Converts a project's findings to clangd-style diagnostics and quick fixes.

#pragma once

#include "clangd/Documents.h"
#include "clangd/ProjectVerdict.h"

namespace lifecycle {

/// The files may have been edited since the analysis. A finding then moves with
/// its code and loses its fix, or is omitted if its own code was edited.
class Presentation {
public:
  /// If \p TakesRelated is false, the editor does not support related
  /// information, so notes are appended to the message.
  Presentation(const ProjectVerdict &Verdict, const Documents &Files,
               bool TakesRelated)
      : Verdict(Verdict), Files(Files), TakesRelated(TakesRelated) {}

  llvm::json::Array diagnosticsIn(llvm::StringRef File) const;

  /// Returns the fixes for findings on the lines of \p Range, as code actions
  /// if \p AsActions is set, and otherwise as commands for older editors.
  llvm::json::Array fixesIn(llvm::StringRef File,
                            const llvm::json::Value &Range,
                            bool AsActions) const;

private:
  const Mark *anchorIn(llvm::StringRef File, const MarkedFinding &Found) const;
  std::optional<llvm::json::Value> rangeOf(const Mark &Place) const;
  std::string uriOf(const Mark &Place) const;
  llvm::json::Array asRelated(llvm::ArrayRef<Mark> Notes) const;
  std::string asText(llvm::ArrayRef<Mark> Notes, llvm::StringRef ShownIn) const;
  bool isFixable(const MarkedFinding &Found) const;
  std::optional<llvm::json::Value> describe(llvm::StringRef File,
                                            const MarkedFinding &Found) const;
  llvm::json::Value editOf(const MarkedFinding &Found) const;

  const ProjectVerdict &Verdict;
  const Documents &Files;
  bool TakesRelated;
};

} // namespace lifecycle
