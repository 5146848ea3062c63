// Stands between the editor and clangd, and adds the whole project's findings.

#pragma once

#include "clangd/Background.h"
#include "clangd/Documents.h"
#include "clangd/Progress.h"

namespace lifecycle {

/// Until a project's verdict covers a file, the checks run inside clangd on
/// that file alone. Safe to use from many threads.
class Relay : Background::Listener {
public:
  Relay(Channel &Editor, Channel &Clangd) : Editor(Editor), Clangd(Clangd) {}

  /// Each forwards messages until the sender closes the connection.
  void listenToEditor();
  void listenToClangd();

  /// Called before clangd checks \p File. Returns true if a verdict covers it.
  /// Otherwise its project, if any, is analysed. \p NamedDatabase may be empty.
  bool takeOver(llvm::StringRef File, llvm::StringRef NamedDatabase);

private:
  void progressed(llvm::StringRef Activity, unsigned Percent) override;
  void judged(const std::string &Project, ProjectVerdict Verdict) override;
  void rested() override;

  void initialize(const llvm::json::Value &Parameters);
  /// These two return false if the message should be forwarded unchanged.
  bool handleFromEditor(const llvm::json::Value &Message);
  bool handleFromClangd(const llvm::json::Value &Message);
  bool addFixes(const llvm::json::Value &Answer);

  const ProjectVerdict *verdictOn(llvm::StringRef File) const;
  void publish(const std::string &File, const Document &Shown);
  void judgeAgain();

  Channel &Editor;
  Channel &Clangd;
  std::mutex Guard;
  Documents Files;
  /// Keyed by project.
  std::map<std::string, ProjectVerdict> Verdicts;
  /// The requests for code actions that clangd has yet to answer.
  std::vector<llvm::json::Value> AskedForActions;
  std::string EditorsDatabase;
  bool TakesActions = false;
  bool TakesRelated = false;
  Progress Status{Editor};
  Background Judge{*this};
};

} // namespace lifecycle
