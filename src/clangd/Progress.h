// Shows in the editor that the project is being judged.

#pragma once

#include "clangd/Channel.h"

namespace lifecycle {

class Progress {
public:
  explicit Progress(Channel &Editor) : Editor(Editor) {}

  void enable() { State = Idle; }
  void report(llvm::StringRef Activity, unsigned Percent);
  void finish();
  /// False if \p Message is not the editor's answer to a request from here.
  bool takeAnswer(const llvm::json::Value &Message);

private:
  void send(llvm::StringRef Kind);

  Channel &Editor;
  enum : uint8_t { Unsupported, Idle, Requested, Shown } State = Unsupported;
  bool IsWorking = false;
  /// It serves as the id of the request as well.
  std::string Token;
  unsigned Tokens = 0;
  std::string LastActivity;
  unsigned LastPercent = 0;
};

} // namespace lifecycle
