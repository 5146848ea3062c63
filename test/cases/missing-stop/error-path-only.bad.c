// case: only the failed open closes the database
// pkg: sqlite3
#include <unistd.h>
#include <signal.h>
#include <sqlite3.h>
static volatile sig_atomic_t quit;

static void on_sig(int s) { quit = 1; }

int main(void) {
  signal(SIGINT, on_sig);
  signal(SIGTERM, on_sig);
  sqlite3 *db;
  if (sqlite3_open("d", &db)) { // expect: missing-stop 'db'
    sqlite3_close(db);
    return 1;
  }
  while (!quit) {
    sqlite3_exec(db, "x", 0, 0, 0);
    sleep(1);
  }
  return 0;
}
