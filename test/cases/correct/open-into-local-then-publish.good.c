// case: a handle that fails to open is closed through a local and never stored, so the later close sees NULL
// pkg: sqlite3
#include <sqlite3.h>
#include <stddef.h>

static sqlite3 *songs, *covers;

static void shut(sqlite3 **slot) {
  if (!*slot)
    return;
  sqlite3_close(*slot);
  *slot = NULL;
}

static int attach(sqlite3 **slot, const char *path) {
  sqlite3 *fresh;
  if (sqlite3_open(path, &fresh) != SQLITE_OK) {
    sqlite3_close(fresh);
    return -1;
  }
  *slot = fresh;
  return 0;
}

void store_close(void) {
  shut(&songs);
  shut(&covers);
}

int store_open(void) {
  if (attach(&songs, "songs.db") < 0 || attach(&covers, "covers.db") < 0) {
    store_close();
    return -1;
  }
  return 0;
}
