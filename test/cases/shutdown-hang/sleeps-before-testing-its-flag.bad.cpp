// case: a stop that comes between the loop's test and the sleep is lost, though it holds the mutex
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

class Flusher {
public:
  Flusher() : worker_([this] { run(); }) {}
  ~Flusher() {
    {
      std::lock_guard<std::mutex> hold(mutex_);
      quit_ = true;
    }
    changed_.notify_all();
    worker_.join(); // expect: shutdown-hang miss its wake-up
  }

private:
  void run() {
    while (!quit_) {
      std::unique_lock<std::mutex> hold(mutex_);
      changed_.wait(hold); // note: under the lock first
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> quit_{false};
  std::thread worker_;
};
