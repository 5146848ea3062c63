// case: a restart assigns over the joinable thread
#include <atomic>
#include <thread>
#include <unistd.h>

class Capture {
  std::atomic<bool> active_{false};
  std::thread t_;

  void pause() { active_ = false; }

public:
  ~Capture() {
    pause();
    if (t_.joinable())
      t_.join();
  }

  void resume() {
    if (active_)
      return;
    active_ = true;
    t_ = std::thread([this] { // expect: invalid-transition 't_'
      while (active_)
        usleep(1000);
    });
  }

  void setDevice() {
    const bool was = active_;
    pause();
    if (was)
      resume();
  }
};
