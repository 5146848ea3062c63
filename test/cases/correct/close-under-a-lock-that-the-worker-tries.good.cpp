// case: the worker only tries the lock, and tests the handle under it
// pkg: sqlite3
#include <atomic>
#include <mutex>
#include <sqlite3.h>
#include <thread>

class Vacuum {
public:
  void start() {
    sqlite3_open("store.db", &db_);
    worker_ = std::thread([this] { run(); });
  }
  void stop() {
    std::lock_guard<std::mutex> lock(mutex_);
    sqlite3_close(db_);
    db_ = nullptr;
    stopping_ = true;
    worker_.join();
  }

private:
  void run() {
    while (!stopping_) {
      std::unique_lock<std::mutex> lock(mutex_, std::try_to_lock);
      if (lock.owns_lock() && db_)
        sqlite3_exec(db_, "vacuum", nullptr, nullptr, nullptr);
    }
  }

  sqlite3 *db_ = nullptr;
  std::mutex mutex_;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
