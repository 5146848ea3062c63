// case: the detached thread reads a local Timer that dies in demo()
#include <atomic>
#include <thread>

class Timer {
  std::atomic<bool> on_{true};

public:
  template <class F> void start(F) {
    std::thread([this] {
      while (on_)
        std::this_thread::yield();
    }).detach(); // expect: missing-wait 'start'
  }

  ~Timer() { on_ = false; }
};

void demo() {
  Timer t;
  t.start(1);
}
