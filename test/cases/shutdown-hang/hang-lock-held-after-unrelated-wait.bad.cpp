// case: the join holds the worker's mutex; an unrelated timed wait comes first
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <sqlite3.h>
#include <thread>
class Relay {
public:
  void start() {
    sqlite3_open("a", &db_);
    running_ = true;
    worker_ = std::thread([this] {
      while (running_) {
        std::lock_guard<std::mutex> l(mu_);
        sqlite3_exec(db_, "x", 0, 0, 0);
      }
    });
  }
  void stop() {
    running_ = false;
    {
      std::unique_lock<std::mutex> o(other_);
      cv_.wait_for(o, std::chrono::milliseconds(1));
    }
    std::lock_guard<std::mutex> l(mu_);
    worker_.join(); // expect: shutdown-hang 'worker_'
    sqlite3_close(db_);
  }

private:
  std::mutex other_;
  std::condition_variable cv_;
  sqlite3 *db_ = nullptr;
  std::atomic<bool> running_{false};
  std::mutex mu_;
  std::thread worker_;
};
