#pragma once

#include "support/Finding.h"
#include "support/LspClient.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// One file of a project, open in an editor that runs lifecycle-clangd.
class Editor {
public:
  /// Opens \p File, which is relative to the project, and awaits diagnostics.
  Editor(const ScratchProject &Project, llvm::StringRef File,
         const std::string &Program = LIFECYCLE_CLANGD);

  const std::string &text() const { return Text; }
  /// Changes the unsaved text, and awaits its diagnostics.
  void setText(std::string New);
  void replace(llvm::StringRef Old, llvm::StringRef New);

  /// The diagnostics of clang-tidy's checks, worded as clang-tidy words them.
  std::vector<Finding> findings() const;
  /// The messages of the diagnostics that are errors.
  std::vector<std::string> errors() const;

  /// Asks \p Method about the place where \p Word first stands.
  llvm::json::Value askAt(llvm::StringRef Method, llvm::StringRef Word);
  /// The code actions offered for a selection of \p Word.
  llvm::json::Array actionsAt(llvm::StringRef Word);
  /// Applies the one quick fix of the first diagnostic.
  void applyQuickFix();

private:
  void awaitDiagnostics();
  llvm::json::Array actionsIn(llvm::json::Value Range, llvm::json::Array For);
  size_t find(llvm::StringRef Word) const;
  llvm::json::Object positionOf(size_t Offset) const;
  size_t offsetOf(const llvm::json::Value &Position) const;
  Remark remark(llvm::StringRef FileUri, const llvm::json::Value &Range,
                llvm::StringRef Message) const;

  TemporaryDirectory UserConfig;
  LspClient Server;
  std::string RootUri;
  std::string Uri;
  std::string Text;
  int Version = 1;
  llvm::json::Array Diagnostics;
};

} // namespace lifecycle::test
