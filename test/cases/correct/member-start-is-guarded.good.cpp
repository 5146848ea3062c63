// case: a second start() returns at its private guard, which no unseen call can change
#include <atomic>
#include <thread>

void announce(void *owner);

class Stage {
public:
  ~Stage() {
    quit_ = true;
    if (thread_.joinable()) thread_.join();
  }
  void start() {
    if (active_) return;
    active_ = true;
    thread_ = std::thread([this] { while (!quit_) std::this_thread::yield(); });
  }

private:
  bool active_ = false;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};

class Chain {
public:
  Chain() {
    stage_.start();
    announce(this);
  }
  void enable() { stage_.start(); }

private:
  Stage stage_;
};
