#pragma once

#include "support/Finding.h"
#include "support/LspClient.h"
#include "support/ScratchProject.h"
#include <gmock/gmock.h>

namespace lifecycle::test {

/// An editor that runs lifecycle-clangd, with one file of a project in front.
class Editor {
public:
  /// Opens \p File, which is relative to the project, and awaits diagnostics.
  Editor(const ScratchProject &Project, llvm::StringRef File,
         const std::string &Program = LIFECYCLE_CLANGD);

  /// Brings \p File to the front, and opens it if it is not open yet.
  void show(llvm::StringRef File);
  /// Awaits the whole project's verdict on the texts as they are now.
  void settle();

  const std::string &text() const { return Text; }
  /// Changes the unsaved text, and awaits its diagnostics.
  void setText(std::string New);
  void replace(llvm::StringRef Old, llvm::StringRef New);
  /// The same, but it sends only the change.
  void insertBefore(llvm::StringRef Word, llvm::StringRef New);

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
  const llvm::json::Array &diagnostics() const { return Published.at(Uri); }
  void awaitDiagnostics();
  void observe(const llvm::json::Value &Message);
  void change(llvm::json::Object Change);
  llvm::json::Array actionsIn(llvm::json::Value Range, llvm::json::Array For);
  size_t find(llvm::StringRef Word) const;
  llvm::json::Object positionOf(size_t Offset) const;
  size_t offsetOf(const llvm::json::Value &Position) const;
  Remark remark(llvm::StringRef FileUri, const llvm::json::Value &Range,
                llvm::StringRef Message) const;

  TemporaryDirectory UserConfig;
  std::string Root;
  LspClient Server;
  std::string RootUri;
  std::string Uri;
  std::string Text;
  int Version = 1;
  /// These two are by URI.
  std::map<std::string, std::string> TextsBehind;
  std::map<std::string, llvm::json::Array> Published;
};

/// Matches findings that are a single one of lifecycle-\p Check.
inline auto only(const std::string &Check) {
  return testing::ElementsAre(
      testing::Field(&Finding::Check, "lifecycle-" + Check));
}

} // namespace lifecycle::test
