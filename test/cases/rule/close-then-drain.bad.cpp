// case: the client closes in the first phase, under the running worker
// pkg: sqlite3
// std: c++20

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

  void beforeApplicationShutdown() { sqlite3_close(db_); } // expect: shutdown-order db_
  void onApplicationShutdown() { drain(); }

private:
  void sendBatch() { sqlite3_exec(db_, "UPDATE outbox SET sent = 1", nullptr, nullptr, nullptr); } // note: uses 'db_'
  void drain() {
    stopping_ = true;
    if (worker_.joinable())
      worker_.join(); // note: joined
  }

  sqlite3 *db_ = nullptr;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
