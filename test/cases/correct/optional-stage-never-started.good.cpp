// case: the owner gives its pipeline no sink, so the thread that would use the connection never runs
// pkg: sqlite3
#include <atomic>
#include <sqlite3.h>
#include <thread>

struct Sink {
  virtual ~Sink() = default;
  virtual void take() = 0;
};

class Pipeline {
public:
  explicit Pipeline(sqlite3 *&db) : db_(db), sink_(nullptr) {}
  Pipeline(sqlite3 *&db, Sink &sink) : db_(db), sink_(&sink) {}
  void start() {
    if (sink_ != nullptr)
      drainer_ = std::thread([this] {
        while (!done_) {
          sqlite3_exec(db_, "SELECT 1", nullptr, nullptr, nullptr);
          sink_->take();
        }
      });
  }
  void stop() {
    done_ = true;
    if (drainer_.joinable())
      drainer_.join();
  }

private:
  sqlite3 *&db_;
  Sink *sink_;
  std::atomic<bool> done_{false};
  std::thread drainer_;
};

class Client {
public:
  void start() {
    sqlite3_open(":memory:", &db_);
    pipeline_.start();
  }
  void stop() {
    sqlite3_close(db_);
    pipeline_.stop();
  }

private:
  sqlite3 *db_ = nullptr;
  Pipeline pipeline_{db_};
};
