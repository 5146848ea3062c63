// case: the close, or the member's declaration, is moved
// pkg: sqlite3
// std: c++20
#include <atomic>
#include <sqlite3.h>
#include <string>
#include <thread>

class Relay {
public:
  void start() {
    sqlite3_open("outbox.db", &db_);
    worker_ = std::thread([this] {
      while (!done_)
        sqlite3_exec(db_, "VACUUM", nullptr, nullptr, nullptr);
    });
  }
  void stop() {
    sqlite3_close(db_); //- // expect: shutdown-order db_
    db_ = nullptr;      //-
    done_ = true;
    worker_.join();
//+    sqlite3_close(db_);
//+    db_ = nullptr;
  }

private:
  sqlite3 *db_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

class Outbox {
public:
  void onApplicationBootstrap() {
    sqlite3_open("outbox.db", &db_);
    worker_ = std::thread([this] {
      while (!done_)
        sqlite3_exec(db_, "VACUUM", nullptr, nullptr, nullptr);
    });
  }
  void beforeApplicationShutdown() {
    done_ = true;
    sqlite3_close(db_); //- // expect: shutdown-order db_
  }
  void onApplicationShutdown() {
    worker_.join();
//+    sqlite3_close(db_);
  }

private:
  sqlite3 *db_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

class Painter {
public:
  Painter()
      : worker_([this](std::stop_token token) {
          while (!token.stop_requested())
            canvas_ += '.';
        }) {}

private:
  std::jthread worker_; //-
  std::string canvas_;  // expect: shutdown-order canvas_
  int strokes_ = 0;
//+  std::jthread worker_;
};
