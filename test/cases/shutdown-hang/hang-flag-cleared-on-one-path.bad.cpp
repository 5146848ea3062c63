// case: the flag is cleared on one path, and the join is on both
#include <atomic>
#include <condition_variable>
#include <cstdlib>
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
        sqlite3_exec(db_, "x", 0, 0, 0);
      }
    });
  }
  void stop() {
    if (getenv("Q"))
      running_ = false;
    worker_.join(); // expect: shutdown-hang 'worker_'
    sqlite3_close(db_);
  }

private:
  sqlite3 *db_ = nullptr;
  std::atomic<bool> running_{false};
  std::mutex mu_;
  std::thread worker_;
};
