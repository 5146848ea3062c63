// case: a lock_guard on the project's mutex class holds the raw mutex that the sleeper uses
#include <mutex>
#include <pthread.h>
#include <thread>

struct Latch {
  pthread_mutex_t raw = PTHREAD_MUTEX_INITIALIZER;

  void lock() { pthread_mutex_lock(&raw); }

  void unlock() { pthread_mutex_unlock(&raw); }
};

class Reader {
public:
  Reader() : worker_([this] { loop(); }) {}

  ~Reader() {
    {
      std::lock_guard<Latch> hold(latch_);
      quit_ = true;
      pthread_cond_signal(&wake_);
    }
    worker_.join();
  }

private:
  void loop() {
    std::lock_guard<Latch> hold(latch_);
    latch_.unlock();
    std::this_thread::yield(); // slow set-up
    latch_.lock();
    while (!quit_)
      pthread_cond_wait(&wake_, &latch_.raw);
  }

  Latch latch_;
  pthread_cond_t wake_ = PTHREAD_COND_INITIALIZER;
  bool quit_ = false;
  std::thread worker_;
};
