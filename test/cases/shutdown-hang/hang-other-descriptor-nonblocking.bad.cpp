// case: accept is never woken; another descriptor is made non-blocking
#include <atomic>
#include <fcntl.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
class Srv {
public:
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    listen(fd_, 1);
    running_ = true;
    t_ = std::thread([this] {
      while (running_) {
        int c = accept(fd_, 0, 0);
        close(c);
      }
    });
  }
  void stop() {
    running_ = false;
    t_.join(); // expect: shutdown-hang 't_'
    close(fd_);
  }
  void tune(int other) { fcntl(other, F_SETFL, O_NONBLOCK); }

private:
  int fd_ = -1;
  std::atomic<bool> running_{false};
  std::thread t_;
};
