// Sends payment reminders in batches, and records each one in SQLite.
// This form has four shutdown faults, which ../mended/reminders.cpp mends.

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <sqlite3.h>
#include <stdexcept>
#include <string>
#include <thread>

using namespace std::chrono_literals;

// The record of what was sent. A thread folds SQLite's log into the database,
// so that no insert has to.
class Store {
public:
  void open(const char *path) {
    if (sqlite3_open(path, &db_) != SQLITE_OK)
      throw std::runtime_error(sqlite3_errmsg(db_));
    execute("PRAGMA journal_mode = WAL;"
            "PRAGMA synchronous = NORMAL;"
            "PRAGMA wal_autocheckpoint = 0;"
            "CREATE TABLE IF NOT EXISTS sent (batch INT, customer INT)");
    checkpointer_ = std::thread([this] {
      while (!closing_) {
        std::this_thread::sleep_for(200ms);
        sqlite3_wal_checkpoint(db_, nullptr);
      }
    });
  }

  void close() {
    sqlite3_close(db_);
    closing_ = true;
    if (checkpointer_.joinable())
      checkpointer_.join();
  }

  void record(int batch, int customer) {
    execute("INSERT INTO sent VALUES (" + std::to_string(batch) + ", " +
            std::to_string(customer) + ")");
  }

private:
  void execute(const std::string &sql) {
    if (sqlite3_exec(db_, sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
      throw std::runtime_error(sqlite3_errmsg(db_));
  }

  sqlite3 *db_ = nullptr;
  std::atomic<bool> closing_{false};
  std::thread checkpointer_;
};

// Sends one batch after another. Mail cannot be rolled back, so a batch is not
// a transaction: once begun, it has to run to its end.
class Scheduler {
public:
  explicit Scheduler(Store &store) : store_(store) {}

  void start() {
    worker_ = std::thread([this] {
      for (int batch = 1; !stopping_; ++batch) {
        sendBatch(batch);
        std::this_thread::sleep_for(500ms);
      }
    });
  }

  void stop() { stopping_ = true; }

private:
  void sendBatch(int batch) {
    constexpr int customers = 500;
    for (int customer = 1; customer <= customers; ++customer) {
      std::this_thread::sleep_for(2ms); // the mail server's round trip
      store_.record(batch, customer);
      std::printf("batch %d: sent %d of %d\n", batch, customer, customers);
    }
  }

  Store &store_;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};

// Tells the supervisor every second that the service is alive.
class Heartbeat {
public:
  void start() {
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD;
    event.sigev_notify_function = [](sigval) { std::fputs("alive\n", stderr); };
    if (timer_create(CLOCK_MONOTONIC, &event, &timer_) != 0)
      throw std::runtime_error("cannot create the heartbeat timer");
    const itimerspec everySecond{{1, 0}, {1, 0}};
    timer_settime(timer_, 0, &everySecond, nullptr);
  }

  void stop() { std::fputs("leaving\n", stderr); }

private:
  timer_t timer_{};
};

static std::atomic<bool> stopRequested{false};

static void requestStop(int) { stopRequested = true; }

int main(int argc, char **argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::signal(SIGINT, requestStop);

  Store store;
  Scheduler scheduler(store);
  Heartbeat heartbeat;

  store.open(argc > 1 ? argv[1] : "reminders.db");
  scheduler.start();
  heartbeat.start();

  while (!stopRequested)
    std::this_thread::sleep_for(50ms);

  heartbeat.stop();
  scheduler.stop();
  store.close();
}
