// case: main closes the database before it waits for the thread that writes to it
// pkg: sqlite3
#include <atomic>
#include <sqlite3.h>
#include <thread>

int main() {
  sqlite3 *db = nullptr;
  sqlite3_open("import.db", &db);
  std::atomic<bool> done{false};
  std::thread vacuum([&] {
    while (!done)
      sqlite3_exec(db, "PRAGMA incremental_vacuum", nullptr, nullptr, nullptr);
  });
  sqlite3_exec(db, "DELETE FROM staging", nullptr, nullptr, nullptr);
  done = true;
  sqlite3_close(db); // expect: shutdown-order 'db'
  vacuum.join();
}
