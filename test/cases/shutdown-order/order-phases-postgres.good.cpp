// case: the connection is finished in the last phase
// pkg: libpq
// std: c++20

#include <libpq-fe.h>
#include <stop_token>
#include <thread>

class Relay {
public:
  void onModuleInit() {
    pg_ = PQconnectdb("dbname=relay");
    poll_ = std::jthread([this](std::stop_token s) { while (!s.stop_requested()) PQclear(PQexec(pg_, "SELECT 1")); });
  }
  void beforeApplicationShutdown() { poll_.request_stop(); poll_.join(); }
  void onApplicationShutdown() { PQfinish(pg_); }
private:
  PGconn *pg_ = nullptr;
  std::jthread poll_;
};
