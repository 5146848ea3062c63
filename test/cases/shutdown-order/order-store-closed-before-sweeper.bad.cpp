// case: the application closes the store before stopping the sweeper that was handed it
// pkg: sqlite3

#include <atomic>
#include <sqlite3.h>
#include <thread>

class Store {
public:
  void open() { sqlite3_open(":memory:", &db_); }
  void close() { sqlite3_close(db_); db_ = nullptr; }
  void purge() { sqlite3_exec(db_, "DELETE FROM t", nullptr, nullptr, nullptr); }
private:
  sqlite3 *db_ = nullptr;
};
class Sweeper {
public:
  void start(Store *s) { t_ = std::thread([this, s] { while (on_) s->purge(); }); }
  void stop() { on_ = false; t_.join(); }
private:
  std::atomic<bool> on_{true};
  std::thread t_;
};
class Backend {
public:
  void init() { store_.open(); sweeper_.start(&store_); }
  void shutdown() {
    store_.close(); // expect: shutdown-order store_
    sweeper_.stop();
  }
private:
  Store store_;
  Sweeper sweeper_;
};
