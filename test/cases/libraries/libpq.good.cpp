// case: each handle closes, after the thread that uses it
// pkg: libpq
#include <atomic>
#include <libpq-fe.h>
#include <thread>

struct Client {
  void open() { db_ = PQconnectdb("dbname=jobs"); }
  ~Client() { PQfinish(db_); }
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
    thread_.join();
    PQfinish(db_);
  }
  PGconn* db_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
