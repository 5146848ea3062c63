// case: only the last holder closes
// pkg: sqlite3
#include <atomic>
#include <thread>
#include <unistd.h>
#include <sqlite3.h>

struct Table {
  Table() {
    if (refs++ == 0)
      sqlite3_open("a", &db);
  }

  ~Table() {
    if (--refs == 0)
      sqlite3_close(db);
  }

  void put() { sqlite3_exec(db, "select 1", 0, 0, 0); }

  static inline int refs;
  static inline sqlite3 *db;
};

struct Writer {
  Writer()
      : t([this] {
          while (!quit)
            tb.put();
        }) {}

  ~Writer() {
    quit = true;
    t.join();
  }

  Table tb;
  std::atomic<bool> quit{false};
  std::thread t;
};

int main() {
  Writer w;
  Table b;
}
