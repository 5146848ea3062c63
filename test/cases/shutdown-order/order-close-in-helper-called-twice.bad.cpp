// case: the close is in a helper that an early return also calls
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
        sqlite3_exec(db_, "x", 0, 0, 0);
      }
    });
  }
  void stop() {
    if (!worker_.joinable()) {
      closeDb();
      return;
    }
    closeDb();
    running_ = false;
    worker_.join();
  }

private:
  void closeDb() { sqlite3_close(db_); } // expect: shutdown-order 'db_'
  sqlite3 *db_ = nullptr;
  std::atomic<bool> running_{false};
  std::mutex mu_;
  std::thread worker_;
};
