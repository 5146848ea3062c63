// case: init() starts a member of a home-made pthread class whose run() loops for ever, and the owner never ends it.
// std: c++20

#include <atomic>
#include <chrono>
#include <pthread.h>
#include <semaphore>

class Task {
public:
  virtual ~Task() = default;
  void start() { started_ = pthread_create(&handle_, nullptr, &Task::enter, this) == 0; } // expect: missing-stop 'handle_'
  void join() {
    if (started_)
      pthread_join(handle_, nullptr);
    started_ = false;
  }

private:
  virtual void run() = 0;
  static void *enter(void *self) {
    static_cast<Task *>(self)->run();
    return nullptr;
  }
  pthread_t handle_{};
  bool started_ = false;
};

class HoldSweeper final : public Task {
public:
  void sweepSoon() { nudge_.release(); }
  long sweeps() const { return sweeps_; }

private:
  void run() override {
    for (;;) {
      ++sweeps_;
      (void)nudge_.try_acquire_for(std::chrono::milliseconds(20));
    }
  }
  std::counting_semaphore<> nudge_{0};
  std::atomic<long> sweeps_{0};
};

class LibraryDesk {
public:
  void init() { sweeper_.start(); }
  void bookReturned() { sweeper_.sweepSoon(); }

private:
  HoldSweeper sweeper_;
};
