// case: a failed init closes; fini runs only after success
// pkg: sqlite3
#include <unistd.h>
#include <sqlite3.h>

struct Store {
  bool init() {
    if (sqlite3_open("a", &db) != SQLITE_OK) {
      sqlite3_close(db);
      return false;
    }
    return true;
  }

  void fini() { sqlite3_close(db); }

  sqlite3 *db = 0;
};

int main() {
  Store s;
  if (!s.init())
    return 1;
  s.fini();
}
