// One end of a connection between two of our own processes.

#pragma once

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <utility>

namespace lifecycle {

/// Once the peer has closed, sends are discarded and receives return nothing.
class Socket {
public:
  explicit Socket(int Descriptor = -1) : Descriptor(Descriptor) {}
  Socket(Socket &&Other) noexcept
      : Descriptor(std::exchange(Other.Descriptor, -1)) {}
  Socket &operator=(Socket Other) noexcept {
    std::swap(Descriptor, Other.Descriptor);
    return *this;
  }
  ~Socket();

  static std::pair<Socket, Socket> makePair();

  int descriptor() const { return Descriptor; }

  void send(llvm::StringRef Message) const;
  std::optional<std::string> receive() const;

  /// Any thread may call it.
  void sendSocket(Socket Passed) const;
  std::optional<Socket> receiveSocket() const;

private:
  int Descriptor;
};

} // namespace lifecycle
