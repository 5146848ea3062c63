// A project's findings as diagnostics and quick fixes, in clangd's manner.

#pragma once

#include "clangd/Documents.h"
#include "clangd/ProjectVerdict.h"

namespace lifecycle {

/// The texts may have changed since the verdict. A finding then moves with its
/// text and loses its fix, or is left out if its own text has changed.
class Presentation {
public:
  /// Unless the editor \p TakesRelated information, notes go into the message.
  Presentation(const ProjectVerdict &Verdict, const Documents &Files,
               bool TakesRelated)
      : Verdict(Verdict), Files(Files), TakesRelated(TakesRelated) {}

  llvm::json::Array diagnosticsIn(llvm::StringRef File) const;

  /// For the findings on the lines of \p Range: code actions, or else the
  /// commands that older editors take.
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
