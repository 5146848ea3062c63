// case: the handler is installed after the blocking serve()
// pkg: sqlite3

#include <atomic>
#include <chrono>
#include <csignal>
#include <sqlite3.h>
#include <thread>

namespace {
std::atomic<bool> serving{true};
void hook() { std::signal(SIGTERM, [](int) { serving = false; }); }
void serve() {
  sqlite3 *db = nullptr;
  sqlite3_open("spool.db", &db);
  while (serving) { sqlite3_exec(db, "VACUUM", nullptr, nullptr, nullptr); std::this_thread::sleep_for(std::chrono::milliseconds(500)); }
  sqlite3_close(db);
}
}
int main() { // expect: missing-shutdown-hook main
  serve();
  hook();
}
