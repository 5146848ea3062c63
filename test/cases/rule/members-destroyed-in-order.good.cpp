// case: the thread is declared last, so it ends before the connection closes
// pkg: libpqxx
// std: c++20
// verdict: clean

#include <pqxx/pqxx>
#include <stop_token>
#include <thread>

class SessionReaper {
public:
  SessionReaper() {
    worker_ = std::jthread([this](std::stop_token stop) {
      while (!stop.stop_requested()) {
        pqxx::work tx(db_);
        tx.exec("DELETE FROM sessions WHERE expires < now()");
        tx.commit();
      }
    });
  }

private:
  pqxx::connection db_{"dbname=auth"};
  std::jthread worker_;
};
