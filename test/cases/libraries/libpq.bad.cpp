// case: one handle is never closed, and another closes under its thread
// pkg: libpq
#include <atomic>
#include <libpq-fe.h>
#include <thread>

struct Client {
  void open() {
    db_ = PQconnectdb("dbname=jobs"); // expect: missing-stop db_
  }
  PGconn* db_ = nullptr;
};

struct Poller {
  void start() {
    db_ = PQconnectdb("dbname=jobs");
    thread_ = std::thread([this] {
      while (!done_) PQclear(PQexec(db_, "SELECT 1"));
    });
  }
  void stop() {
    done_ = true;
    PQfinish(db_); // expect: shutdown-order db_
    thread_.join();
  }
  PGconn* db_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
