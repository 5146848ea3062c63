// case: early return leaves the local db open
// pkg: sqlite3
#include <sqlite3.h>

int count(const char *path) {
  sqlite3 *db = 0;
  sqlite3_stmt *st = 0;
  int rc = sqlite3_open(path, &db);
  if (rc != SQLITE_OK)
    goto out;
  rc = sqlite3_prepare_v2(db, "select 1", -1, &st, 0);
  if (rc != SQLITE_OK)
    return -1; // expect: skipped-cleanup 'db'
  sqlite3_finalize(st);
out:
  sqlite3_close(db);
  return 0;
}
