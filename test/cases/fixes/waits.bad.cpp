// case: the missing wait or wake-up is added where no lock is held
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

class Crew {
public:
  void start() {
    for (int i = 0; i < 4; ++i)
      workers_.emplace_back([this] {
        std::unique_lock<std::mutex> lock(guard_);
        wake_.wait(lock, [this] { return done_; });
      });
  }
  void stop() {
    {
      std::lock_guard<std::mutex> lock(guard_);
      done_ = true; // expect: missing-wait workers_
    }
    wake_.notify_all();
//+    for (auto &each : workers_)
//+      if (each.joinable())
//+        each.join();
  }

private:
  std::mutex guard_;
  std::condition_variable wake_;
  bool done_ = false;
  std::vector<std::thread> workers_;
};

class Sleeper {
public:
  void start() {
    worker_ = std::thread([this] {
      std::unique_lock<std::mutex> lock(guard_);
      wake_.wait(lock, [this] { return done_; });
    });
  }
  void stop() {
    {
      std::lock_guard<std::mutex> lock(guard_);
      done_ = true;
    }
//+    wake_.notify_all();
    worker_.join(); // expect: shutdown-hang worker_
  }

private:
  std::mutex guard_;
  std::condition_variable wake_;
  bool done_ = false;
  std::thread worker_;
};

class Poller {
public:
  void start() {
    if (running_.exchange(true))
      return;
    worker_ = std::thread([this] {
      while (running_)
        ++polls_;
    });
  }
  void stop() {
    if (running_) {
      running_ = false; // expect: missing-wait worker_
    }
//+    if (worker_.joinable())
//+      worker_.join();
  }

private:
  std::atomic<bool> running_{false};
  int polls_ = 0;
  std::thread worker_;
};
