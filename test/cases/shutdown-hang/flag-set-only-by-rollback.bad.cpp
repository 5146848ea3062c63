// case: the flag is set only in the constructor's catch
#include <atomic>
#include <thread>

class A {
  std::atomic<bool> done_{false};
  std::thread t_;

public:
  A() {
    try {
      t_ = std::thread([this] {
        while (!done_)
          std::this_thread::yield();
      });
    } catch (...) {
      done_ = true;
      throw;
    }
  }

  ~A() { t_.join(); } // expect: shutdown-hang 't_'
};
