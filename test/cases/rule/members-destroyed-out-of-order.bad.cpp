// case: the connection is declared last, so it closes under the thread
// pkg: libpqxx
// std: c++20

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
  std::jthread worker_;
  pqxx::connection db_{"dbname=auth"}; // expect: shutdown-order db_
};
