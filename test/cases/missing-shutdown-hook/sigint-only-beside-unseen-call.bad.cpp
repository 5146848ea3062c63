// case: main sets up its signals itself, so an unrelated unseen call is not where SIGTERM is handled
// pkg: sqlite3
#include <csignal>
#include <sqlite3.h>
#include <unistd.h>

void loadPlugins();

extern volatile bool interrupted;

int main() { // expect: missing-shutdown-hook SIGTERM
  std::signal(SIGINT, [](int) { interrupted = true; });
  loadPlugins();
  sqlite3 *db = nullptr;
  sqlite3_open("meter.db", &db);
  while (!interrupted) {
    sqlite3_exec(db, "INSERT INTO ticks DEFAULT VALUES", nullptr, nullptr, nullptr);
    sleep(1);
  }
  sqlite3_close(db);
}
