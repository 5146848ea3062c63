// case: another file can name the flag of the loop, so it may set it for SIGTERM
// pkg: sqlite3
#include <csignal>
#include <sqlite3.h>
#include <unistd.h>

void loadPlugins();

extern volatile bool interrupted;

int main() {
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
