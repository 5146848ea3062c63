// case: the missing stop or close is added, guarded against a second call
// pkg: sqlite3
#include <functional>
#include <mutex>
#include <sqlite3.h>
#include <sys/socket.h>
//+#include <unistd.h>

class Store {
public:
  void open() {
    sqlite3_open("jobs.db", &db_); // expect: missing-stop db_
  }
  bool close() {
    closed_ = true;
//+    if (db_) {
//+      sqlite3_close(db_);
//+      db_ = nullptr;
//+    }
    return true;
  }

private:
  sqlite3 *db_ = nullptr;
  bool closed_ = false;
};

class Link {
public:
  Link() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0); // expect: missing-stop fd_
    sqlite3_open("log.db", &log_); // expect: missing-stop log_
  }
//+
//+  ~Link() {
//+    if (fd_ >= 0) {
//+      ::close(fd_);
//+      fd_ = -1;
//+    }
//+    if (log_) {
//+      sqlite3_close(log_);
//+      log_ = nullptr;
//+    }
//+  }

private:
  std::mutex guard_;
  int fd_;
  sqlite3 *log_;
};

struct Timers {
  int setInterval(std::function<void()> tick);
  void clearInterval(int id);
};

class Reminder {
public:
  explicit Reminder(Timers &timers) : timers_(timers) {}
  void start() {
    id_ = timers_.setInterval([this] { ++sent_; }); // expect: missing-stop id_
  }
  void stop() {
//+    if (id_) {
//+      timers_.clearInterval(id_);
//+      id_ = 0;
//+    }
  }

private:
  Timers &timers_;
  int id_ = 0;
  int sent_ = 0;
};
