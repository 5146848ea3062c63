// case: the database closed before the join is not the one the worker uses
// pkg: sqlite3

#include <atomic>
#include <sqlite3.h>
#include <thread>

class Catalog {
  sqlite3 *settings_ = nullptr, *items_ = nullptr;
  std::atomic<bool> on_{true};
  std::thread t_;
public:
  Catalog() {
    sqlite3_open(":memory:", &settings_);
    sqlite3_open(":memory:", &items_);
    t_ = std::thread([this] { while (on_) sqlite3_exec(items_, "ANALYZE", nullptr, nullptr, nullptr); });
  }
  ~Catalog() { on_ = false; sqlite3_close(settings_); t_.join(); sqlite3_close(items_); }
};
