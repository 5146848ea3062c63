// case: the stop flag is written without the sleeper's mutex
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

class Spooler {
public:
  Spooler() : writer_([this] { write(); }) {}
  ~Spooler() {
//+    {
//+      std::lock_guard<std::mutex> lock(mutex_);
//+      stopping_ = true;
//+    }
    stopping_ = true; //-
    changed_.notify_all();
    writer_.join(); // expect: shutdown-hang 'writer_'
  }

private:
  void write() {
    std::unique_lock<std::mutex> lock(mutex_);
    while (!stopping_)
      changed_.wait(lock);
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> stopping_{false};
  std::thread writer_;
};
