// case: helpers open, query and close a database of their own, and one gives up before its query
// pkg: sqlite3
// std: gnu11
#include <sqlite3.h>
#include <stddef.h>

static sqlite3 *open_users(void) {
  sqlite3 *db = NULL;
  if (sqlite3_open("users.db", &db) != SQLITE_OK) {
    sqlite3_close(db);
    db = NULL;
  }
  return db;
}

static void list_users(void) {
  sqlite3 *db = open_users();
  sqlite3_stmt *query = NULL;
  if (!db)
    return;
  sqlite3_prepare(db, "SELECT name FROM users", -1, &query, NULL);
  sqlite3_finalize(query);
  sqlite3_close(db);
}

int main(void) { list_users(); }
