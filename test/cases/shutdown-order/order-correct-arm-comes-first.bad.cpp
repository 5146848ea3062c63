// case: one arm joins first, the other closes first; found today only if the arms are swapped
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
  void stop(bool fast) {
    if (fast) {
      running_ = false;
      worker_.join();
      sqlite3_close(db_);
      return;
    }
    sqlite3_close(db_); // expect: shutdown-order 'db_'
    running_ = false;
    worker_.join();
  }

private:
  sqlite3 *db_ = nullptr;
  std::atomic<bool> running_{false};
  std::mutex mu_;
  std::thread worker_;
};
