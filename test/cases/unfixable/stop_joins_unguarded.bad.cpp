// case: calling stop() earlier would make the base's destructor join a second time
// pkg: sqlite3
#include <atomic>
#include <sqlite3.h>
#include <thread>

class Poller {
public:
  Poller() : thread_([this] { run(); }) {}
  virtual ~Poller() { stop(); }

protected:
  void run() {
    while (!stopping_)
      poll();
  }
  void stop() {
    stopping_ = true;
    thread_.join();
  }
  virtual void poll() {}

private:
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};

class Outbox : public Poller {
public:
  Outbox() { sqlite3_open("outbox.db", &db_); }
  ~Outbox() override {
    sqlite3_close(db_); // expect: shutdown-order 'db_'
  }

private:
  void poll() override { sqlite3_exec(db_, "", nullptr, nullptr, nullptr); }

  sqlite3 *db_ = nullptr;
};
