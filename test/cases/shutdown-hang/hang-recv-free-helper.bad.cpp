// case: the reader blocks in recv inside a free helper and only a flag is cleared

#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

static bool readFrame(int fd, char *buf) { return recv(fd, buf, 64, MSG_WAITALL) == 64; }
class Telemetry {
public:
  Telemetry(const sockaddr *peer, socklen_t n) {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(fd_, peer, n) != 0) live_ = false;
    rx_ = std::thread([this] { char b[64]; while (live_ && readFrame(fd_, b)) ++frames_; });
  }
  ~Telemetry() {
    live_ = false;
    rx_.join(); // expect: shutdown-hang rx_
    ::close(fd_);
  }
private:
  int fd_;
  long frames_ = 0;
  std::atomic<bool> live_{true};
  std::thread rx_;
};
