// case: one handle is never closed, and another closes under its thread
// pkg: sqlite3
#include <atomic>
#include <sqlite3.h>
#include <thread>

struct Client {
  void open() {
    sqlite3_open("jobs.db", &db_); // expect: missing-stop db_
  }
  sqlite3* db_ = nullptr;
};

struct Poller {
  void start() {
    sqlite3_open("jobs.db", &db_);
    thread_ = std::thread([this] {
      while (!done_) sqlite3_exec(db_, "VACUUM", nullptr, nullptr, nullptr);
    });
  }
  void stop() {
    done_ = true;
    sqlite3_close_v2(db_); // expect: shutdown-order db_
    thread_.join();
  }
  sqlite3* db_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
