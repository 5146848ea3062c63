// case: the database is closed only where the start fails; ledger_deinit leaves it open, yet the run counts it as proved
// pkg: sqlite3
#include <sqlite3.h>
#include <stddef.h>

static sqlite3 *book;
static int ready;

int ledger_init(void) {
  if (sqlite3_open("book.db", &book) != SQLITE_OK) // expect: missing-stop 'book'
    goto fail;
  if (sqlite3_exec(book, "create table if not exists t(x)", NULL, NULL, NULL) != SQLITE_OK)
    goto fail;
  ready = 1;
  return 0;
fail:
  sqlite3_close(book);
  return -1;
}

void ledger_deinit(void) { ready = 0; }
