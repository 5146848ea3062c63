// case: nothing wakes accept; the timeout is on the accepted socket only
#include <atomic>
#include <netinet/in.h>
#include <thread>
#include <unistd.h>

class W {
public:
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    listen(fd_, 5);
    t_ = std::thread([this] {
      while (running_) {
        int c = accept(fd_, nullptr, nullptr);
        if (c < 0)
          continue;
        timeval tv{1, 0};
        setsockopt(c, SOL_SOCKET, SO_RCVTIMEO, &tv, sizeof tv);
        close(c);
      }
    });
  }

  void stop() {
    running_ = false;
    t_.join(); // expect: shutdown-hang 't_'
    close(fd_);
  }

private:
  std::atomic<bool> running_{true};
  int fd_ = -1;
  std::thread t_;
};
