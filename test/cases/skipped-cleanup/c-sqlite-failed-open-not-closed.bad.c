// case: a failed sqlite3_open_v2() still hands out a connection, and its error path jumps past the sqlite3_close()
// pkg: sqlite3
// std: c11

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

struct ledger {
  sqlite3 *db;
};

struct ledger *ledger_new(const char *path) {
  struct ledger *ledger = calloc(1, sizeof *ledger);
  if (!ledger)
    return NULL;

  if (sqlite3_open_v2(path, &ledger->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
    goto fail; // expect: skipped-cleanup 'db'
  if (sqlite3_exec(ledger->db, "PRAGMA foreign_keys=ON", NULL, NULL, NULL) != SQLITE_OK)
    goto fail_close;
  return ledger;

fail_close:
  sqlite3_close(ledger->db);
fail:
  free(ledger);
  return NULL;
}

void ledger_free(struct ledger *ledger) {
  if (!ledger)
    return;
  sqlite3_close(ledger->db);
  free(ledger);
}

int main(void) {
  const char *candidates[] = {"no-such-folder/ledger.db", ":memory:"};
  struct ledger *ledger = NULL;
  for (int i = 0; i < 2 && !ledger; i++)
    ledger = ledger_new(candidates[i]);
  ledger_free(ledger);
  printf("SQLite still holds %lld bytes\n", sqlite3_memory_used());
  return sqlite3_memory_used() == 0 ? 0 : 1;
}
