// case: it closes in both states
#include <csignal>
#include <cstdio>
#include <string>
#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#define LOG(level, ...) (fprintf(stderr, "[" #level "] " __VA_ARGS__), fputc('\n', stderr))

static int listenOn(int port) {
  int s = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (s < 0)
    return -1;
  sockaddr_in a{};
  a.sin_family = AF_INET;
  a.sin_port = htons(port);
  a.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(s, (sockaddr *)&a, sizeof a) != 0 || listen(s, 16) != 0) {
    close(s);
    return -1;
  }
  return s;
}

static bool readable(int fd, int ms) {
  pollfd p = {fd, POLLIN, 0};
  return poll(&p, 1, ms) > 0;
}

class PeerPair {
public:
  enum State { INITIAL, LISTENING, CONNECTED };

  ~PeerPair() {
    if (state_ != INITIAL)
      ::close(fd_);
  }

  bool expectPeer(int port) {
    if (state_ != INITIAL)
      return false;
    fd_ = listenOn(port);
    if (fd_ < 0)
      return false;
    state_ = LISTENING;
    return true;
  }

  void handleEvents() {
    if (state_ != LISTENING || !readable(fd_, 0))
      return;
    int peer = ::accept(fd_, nullptr, nullptr);
    if (peer < 0)
      return;
    ::close(fd_);
    fd_ = peer;
    state_ = CONNECTED;
    LOG(debug, "pair connected");
  }

  bool put(const std::string &b) {
    return state_ == CONNECTED && ::send(fd_, b.data(), b.size(), MSG_NOSIGNAL) > 0;
  }

private:
  State state_ = INITIAL;
  int fd_ = -1;
};
