// Shows the progress of the project's analysis in the editor.

#pragma once

#include "clangd/Channel.h"

namespace lifecycle {

class Progress {
public:
  explicit Progress(Channel &Editor) : Editor(Editor) {}

  void enable() { State = Idle; }
  void report(llvm::StringRef Activity, unsigned Percent);
  void finish();
  /// Returns false unless \p Message is the editor's reply to our own request.
  bool takeAnswer(const llvm::json::Value &Message);

private:
  void send(llvm::StringRef Kind);

  Channel &Editor;
  enum : uint8_t { Unsupported, Idle, Requested, Shown } State = Unsupported;
  bool IsWorking = false;
  /// Also used as the id of the request.
  std::string Token;
  unsigned Tokens = 0;
  std::string LastActivity;
  unsigned LastPercent = 0;
};

} // namespace lifecycle
