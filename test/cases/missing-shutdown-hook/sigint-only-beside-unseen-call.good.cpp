// case: the name of the unseen call says that it may handle the other signals
// pkg: sqlite3
#include <csignal>
#include <sqlite3.h>
#include <unistd.h>

void handleOtherSignals();

extern volatile bool interrupted;

int main() {
  std::signal(SIGINT, [](int) { interrupted = true; });
  handleOtherSignals();
  sqlite3 *db = nullptr;
  sqlite3_open("meter.db", &db);
  while (!interrupted) {
    sqlite3_exec(db, "INSERT INTO ticks DEFAULT VALUES", nullptr, nullptr, nullptr);
    sleep(1);
  }
  sqlite3_close(db);
}
