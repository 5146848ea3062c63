// case: the client closes after its thread
// pkg: libpqxx
#include <atomic>
#include <pqxx/connection>
#include <pqxx/nontransaction>
#include <thread>

struct Poller {
  void start() {
    done_ = false;
    thread_ = std::thread([this] {
      while (!done_) pqxx::nontransaction(db_).exec("SELECT 1");
    });
  }
  void stop() {
    done_ = true;
    thread_.join();
    db_.disconnect();
  }
  pqxx::connection db_{"dbname=jobs"};
  std::atomic<bool> done_{false};
  std::thread thread_;
};
