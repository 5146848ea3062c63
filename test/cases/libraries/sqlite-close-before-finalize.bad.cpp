// case: the statement is still prepared, so sqlite3_close refuses and the database stays open
// pkg: sqlite3
#include <sqlite3.h>

class Ledger {
public:
  void open(const char *path) {
    sqlite3_open(path, &db_);
    sqlite3_prepare_v2(db_, "select 1", -1, &probe_, nullptr);
  }
  void close() {
    sqlite3_close(db_); // expect: shutdown-order db_
    sqlite3_finalize(probe_);
  }

private:
  sqlite3 *db_ = nullptr;
  sqlite3_stmt *probe_ = nullptr;
};
