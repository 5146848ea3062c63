// One end of a connection in the Language Server Protocol.

#pragma once

#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdio>
#include <mutex>
#include <optional>

namespace lifecycle {

class Channel {
public:
  /// Takes ownership of both descriptors.
  Channel(int Input, int Output);
  Channel(const Channel &) = delete;
  Channel &operator=(const Channel &) = delete;
  ~Channel();

  /// The text of the next message; nothing once the other end has closed.
  std::optional<std::string> receive();

  /// These are thread-safe. They drop messages once the peer stops reading.
  void forward(llvm::StringRef Text);
  void send(llvm::json::Object Message);
  void notify(llvm::StringRef Method, llvm::json::Object Parameters);
  void hangUp();

private:
  std::FILE *In;
  std::mutex Guard;
  std::optional<llvm::raw_fd_ostream> Out;
};

/// The part of \p Message at \p Path, such as "params.uri"; null if absent.
const llvm::json::Value &partOf(const llvm::json::Value &Message,
                                llvm::StringRef Path);
/// The same, for a string; empty if absent.
llvm::StringRef textOf(const llvm::json::Value &Message, llvm::StringRef Path);

} // namespace lifecycle
