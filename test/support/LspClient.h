#pragma once

#include "support/Files.h"
#include "support/Process.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"
#include <sys/types.h>

namespace lifecycle::test {

/// The part of \p Value at \p Path, such as "range.start"; null if absent.
const llvm::json::Value &at(const llvm::json::Value &Value,
                            llvm::StringRef Path);
/// As at(), for a string or an array; empty if absent.
std::string textAt(const llvm::json::Value &Value, llvm::StringRef Path);
llvm::json::Array listAt(const llvm::json::Value &Value, llvm::StringRef Path);

/// A language server in the background, and the messages to and from it. If it
/// ends or falls silent, the wait for a message throws, with the server's log.
class LspClient {
public:
  explicit LspClient(const Command &Arguments);
  LspClient(const LspClient &) = delete;
  LspClient &operator=(const LspClient &) = delete;
  ~LspClient();

  void notify(llvm::StringRef Method, llvm::json::Object Parameters);
  /// Returns the result, and throws if the answer is an error.
  llvm::json::Value request(llvm::StringRef Method,
                            llvm::json::Object Parameters);
  /// The next message that \p Wanted takes. Those before it are dropped.
  llvm::json::Value
  await(llvm::function_ref<bool(const llvm::json::Value &)> Wanted);

  void answer(const llvm::json::Value &Request);

  /// If set, it sees every message, the dropped ones too.
  std::function<void(const llvm::json::Value &)> Observer;

private:
  void send(llvm::json::Object Message);
  llvm::json::Value receive();
  void readMore();
  [[noreturn]] void fail(const std::string &Why) const;

  TemporaryDirectory Directory;
  std::string Unread;
  int Socket = -1;
  pid_t Pid = 0;
  int LastId = 0;
};

} // namespace lifecycle::test
