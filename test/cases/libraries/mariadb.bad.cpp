// case: one handle is never closed, and another closes under its thread
// pkg: libmariadb
#include <atomic>
#include <mysql.h>
#include <thread>

struct Client {
  void open() {
    db_ = mysql_init(nullptr); // expect: missing-stop db_
  }
  MYSQL* db_ = nullptr;
};

struct Embedded {
  void open() {
    mysql_init(&db_);
    mysql_real_connect(&db_, "db.invalid", "user", "", "jobs", 0, nullptr, 0); // expect: missing-stop db_
  }
  MYSQL db_;
};

struct Poller {
  void start() {
    db_ = mysql_init(nullptr);
    thread_ = std::thread([this] {
      while (!done_) mysql_ping(db_);
    });
  }
  void stop() {
    done_ = true;
    mysql_close(db_); // expect: shutdown-order db_
    thread_.join();
  }
  MYSQL* db_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
