// case: accept4 with SOCK_NONBLOCK gives a socket whose recv does not block
#include <sys/socket.h>
#include <unistd.h>
#include <atomic>
#include <thread>
class Session {
public:
  void start(int listener) {
    fd_ = accept4(listener, nullptr, nullptr, SOCK_NONBLOCK);
    thread_ = std::thread([this] { char c; while (!quit_) if (recv(fd_, &c, 1, 0) < 0) usleep(1000); });
  }
  void stop() { quit_ = true; thread_.join(); close(fd_); }
private:
  int fd_ = -1;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
