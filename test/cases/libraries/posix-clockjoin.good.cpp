// case: pthread_clockjoin_np waits
#include <pthread.h>
#include <time.h>
#include <atomic>
class Worker {
public:
  void start() { pthread_create(&id_, nullptr, run, this); }
  void stop() { quit_ = true; timespec at; clock_gettime(CLOCK_MONOTONIC, &at); at.tv_sec += 5; pthread_clockjoin_np(id_, nullptr, CLOCK_MONOTONIC, &at); }
private:
  static void *run(void *self) { while (!static_cast<Worker *>(self)->quit_) {} return nullptr; }
  pthread_t id_{};
  std::atomic<bool> quit_{false};
};
