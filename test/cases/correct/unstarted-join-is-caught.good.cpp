// case: the join of an unstarted std::thread throws, and that is caught
#include <atomic>
#include <system_error>
#include <thread>

class Pinger {
  std::thread t_;
  std::atomic<bool> quit_{false};

public:
  void start() {
    t_ = std::thread([this] {
      while (!quit_) {
      }
    });
  }

  void stop() {
    quit_ = true;
    try {
      t_.join();
    } catch (const std::system_error &) {
    }
  }
};

class Session {
  Pinger ping_;

public:
  void connect() { ping_.start(); }

  ~Session() { ping_.stop(); }
};
