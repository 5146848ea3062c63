// case: the worker takes the lock after the close, and uses the closed handle untested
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
    {
      std::lock_guard<std::mutex> l(mu_);
      sqlite3_close(db_); // expect: shutdown-order 'db_'
    }
    running_ = false;
    worker_.join();
  }

private:
  sqlite3 *db_ = nullptr;
  std::atomic<bool> running_{false};
  std::mutex mu_;
  std::thread worker_;
};
