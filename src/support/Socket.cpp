#include "support/Socket.h"

#include "llvm/Support/Errno.h"
#include <array>
#include <cstring>
#include <sys/socket.h>
#include <unistd.h>

namespace lifecycle {

using llvm::sys::RetryAfterSignal;

Socket::~Socket() {
  if (Descriptor >= 0)
    close(Descriptor);
}

std::pair<Socket, Socket> Socket::makePair() {
  std::array<int, 2> Ends{-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends.data());
  return {Socket(Ends[0]), Socket(Ends[1])};
}

/// Calls send() or recv() until all \p Size bytes are transferred.
template <typename Call>
static bool transfer(Call Move, int Descriptor, const void *Data, size_t Size) {
  char *Next = static_cast<char *>(const_cast<void *>(Data));
  while (Size != 0) {
    const ssize_t Moved =
        RetryAfterSignal(-1, Move, Descriptor, Next, Size, MSG_NOSIGNAL);
    if (Moved <= 0)
      return false;
    Next += Moved;
    Size -= Moved;
  }
  return true;
}

void Socket::send(llvm::StringRef Message) const {
  const size_t Size = Message.size();
  if (transfer(::send, Descriptor, &Size, sizeof(Size)))
    transfer(::send, Descriptor, Message.data(), Size);
}

std::optional<std::string> Socket::receive() const {
  size_t Size = 0;
  if (!transfer(recv, Descriptor, &Size, sizeof(Size)))
    return std::nullopt;
  std::string Message(Size, '\0');
  if (!transfer(recv, Descriptor, Message.data(), Size))
    return std::nullopt;
  return Message;
}

namespace {

/// A one-byte message with room for a file descriptor as ancillary data.
struct Envelope {
  Envelope() {
    Header.msg_iov = &Content;
    Header.msg_iovlen = 1;
    Header.msg_control = Room.data();
    Header.msg_controllen = Room.size();
  }

  char Byte = 0;
  iovec Content{&Byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> Room{};
  msghdr Header{};
};

} // namespace

void Socket::sendSocket(Socket Passed) const {
  Envelope Out;
  cmsghdr *Rights = CMSG_FIRSTHDR(&Out.Header);
  Rights->cmsg_len = CMSG_LEN(sizeof(int));
  Rights->cmsg_level = SOL_SOCKET;
  Rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(Rights), &Passed.Descriptor, sizeof(int));
  RetryAfterSignal(-1, sendmsg, Descriptor, &Out.Header, MSG_NOSIGNAL);
}

std::optional<Socket> Socket::receiveSocket() const {
  Envelope In;
  if (RetryAfterSignal(-1, recvmsg, Descriptor, &In.Header, 0) <= 0 ||
      !CMSG_FIRSTHDR(&In.Header))
    return std::nullopt;
  Socket Passed;
  std::memcpy(&Passed.Descriptor, CMSG_DATA(CMSG_FIRSTHDR(&In.Header)),
              sizeof(int));
  return Passed;
}

} // namespace lifecycle
