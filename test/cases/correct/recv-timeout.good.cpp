// case: the socket has a receive timeout, so the flag is seen

#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class Datagrams {
  int fd_ = socket(AF_INET, SOCK_DGRAM, 0);
  std::atomic<bool> on_{true};
  std::thread t_;
public:
  Datagrams() {
    timeval limit{0, 100000};
    setsockopt(fd_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    t_ = std::thread([this] { char b[512]; while (on_) recv(fd_, b, sizeof b, 0); });
  }
  ~Datagrams() { on_ = false; t_.join(); ::close(fd_); }
};
