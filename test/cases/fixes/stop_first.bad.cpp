// case: a base's destructor stops the thread only after the derived class is gone
// pkg: sqlite3
#include <atomic>
#include <sqlite3.h>
#include <thread>

class Poller {
public:
  virtual ~Poller() { stop(); }
  void start() {
    running_ = true;
    thread_ = std::thread([this] {
      while (running_)
        poll();
    });
  }
  void stop() {
    if (!running_)
      return;
    running_ = false;
    thread_.join();
  }

protected:
  virtual void poll() = 0;

private:
  std::atomic<bool> running_{false};
  std::thread thread_;
};

class Outbox : public Poller {
public:
  Outbox() { sqlite3_open("outbox.db", &db_); }
  ~Outbox() override {
//+    stop();
    sqlite3_close(db_); // expect: shutdown-order 'db_'
  }

private:
  void poll() override { sqlite3_exec(db_, "", nullptr, nullptr, nullptr); }

  sqlite3 *db_ = nullptr;
};
