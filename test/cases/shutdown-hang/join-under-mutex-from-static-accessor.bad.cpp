// case: the join holds the mutex of the worker, a function-local static
#include <atomic>
#include <mutex>
#include <thread>
#include <unistd.h>

class W {
public:
  W()
      : t_([this] {
          while (running_) {
            usleep(1000);
            std::lock_guard<std::mutex> l(mutex());
          }
        }) {}

  ~W() {
    std::lock_guard<std::mutex> l(mutex());
    running_ = false;
    t_.join(); // expect: shutdown-hang 't_'
  }

private:
  static std::mutex &mutex() {
    static std::mutex m;
    return m;
  }

  std::atomic<bool> running_{true};
  std::thread t_;
};
