// case: the database is closed before the server's thread is awaited, and a request handler writes to it
// pkg: cpp-httplib sqlite3
#include <httplib.h>
#include <sqlite3.h>
#include <thread>

class Site {
public:
  void start() {
    sqlite3_open("hits.db", &db_);
    server_.Get("/", [this](const httplib::Request &, httplib::Response &) {
      sqlite3_exec(db_, "insert into hits default values", nullptr, nullptr, nullptr);
    });
    runner_ = std::thread([this] { server_.listen("127.0.0.1", 8080); });
  }
  void stop() {
    server_.stop();
    sqlite3_close(db_); // expect: shutdown-order db_
    runner_.join();
  }

private:
  sqlite3 *db_ = nullptr;
  httplib::Server server_;
  std::thread runner_;
};
