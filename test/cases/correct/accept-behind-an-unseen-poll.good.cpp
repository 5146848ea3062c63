// case: each loop accepts only when a poll, whose body is elsewhere, says so
#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

struct Doorbell {
  void ring();
};
bool awaitReadable(int fd, const Doorbell &interrupt);

struct Selector {
  int next() const;
};

class Gate {
public:
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    listen(fd_, 8);
    thread_ = std::thread([this] {
      while (!done_) {
        if (!awaitReadable(fd_, bell_)) continue;
        close(accept(fd_, nullptr, nullptr));
      }
    });
  }
  void stop() {
    done_ = true;
    bell_.ring();
    thread_.join();
    close(fd_);
  }

private:
  int fd_ = -1;
  Doorbell bell_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class Porter {
public:
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    listen(fd_, 8);
    thread_ = std::thread([this] {
      while (!done_)
        if (selector_.next() == fd_) close(accept(fd_, nullptr, nullptr));
    });
  }
  void stop() {
    done_ = true;
    bell_.ring();
    thread_.join();
    close(fd_);
  }

private:
  int fd_ = -1;
  Doorbell bell_;
  Selector selector_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
