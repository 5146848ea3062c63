// case: work drains in the first phase and the client closes in the second
// pkg: sqlite3
// std: c++20
// verdict: clean

#include <atomic>
#include <sqlite3.h>
#include <thread>

class OutboxRelay {
public:
  void onApplicationBootstrap() {
    sqlite3_open("outbox.db", &db_);
    worker_ = std::thread([this] {
      while (!stopping_)
        sendBatch();
    });
  }

  void beforeApplicationShutdown() { drain(); }
  void onApplicationShutdown() { sqlite3_close(db_); }

private:
  void sendBatch() { sqlite3_exec(db_, "UPDATE outbox SET sent = 1", nullptr, nullptr, nullptr); }
  void drain() {
    stopping_ = true;
    if (worker_.joinable())
      worker_.join();
  }

  sqlite3 *db_ = nullptr;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
