// case: a throw meets a guard, a handler or a destructor; a descriptor is closed once, however often close() is called
// std: c++20
#include <atomic>
#include <stdexcept>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <utility>

static void parse(int input) {
  if (input < 0)
    throw std::invalid_argument("negative");
}

struct Joiner {
  std::thread &thread;
  ~Joiner() { thread.join(); }
};

void guarded(int input) {
  std::thread helper([] {});
  Joiner joiner{helper};
  parse(input);
}

void caught(int input) {
  std::thread helper([] {});
  try {
    parse(input);
  } catch (...) {
    helper.join();
    throw;
  }
  helper.join();
}

void swallowed(int input) {
  std::thread helper([] {});
  try {
    parse(input);
  } catch (const std::exception &) {
  }
  helper.join();
}

void throwsFirst(int input) {
  parse(input);
  std::thread helper([] {});
  helper.join();
}

void joinsItself(int input) {
  std::jthread helper([] {});
  parse(input);
}

class ThrowsOnFailure {
public:
  ThrowsOnFailure() : fd_(::socket(AF_INET, SOCK_STREAM, 0)) {
    if (fd_ < 0)
      throw std::runtime_error("no socket");
    if (::listen(fd_, 8) != 0) {
      ::close(fd_);
      throw std::runtime_error("cannot listen");
    }
  }
  ~ThrowsOnFailure() { close(); }
  void close() {
    if (const int fd = std::exchange(fd_, -1); fd != -1)
      ::close(fd);
  }

private:
  int fd_;
};

class OpenFlag {
public:
  ~OpenFlag() { close(); }
  bool open() {
    fd_ = ::socket(AF_INET, SOCK_DGRAM, 0);
    isOpen_ = fd_ != -1;
    return isOpen_;
  }
  void close() {
    if (isOpen_)
      ::close(fd_);
    isOpen_ = false;
  }

private:
  int fd_ = -1;
  bool isOpen_ = false;
};

class ClosesNothingTheSecondTime {
public:
  ClosesNothingTheSecondTime() : fd_(::socket(AF_INET, SOCK_DGRAM, 0)) {}
  ~ClosesNothingTheSecondTime() { close(); }
  void close() {
    ::close(fd_);
    fd_ = -1;
  }

private:
  int fd_;
};
