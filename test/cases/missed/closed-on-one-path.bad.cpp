// case: only a graceful stop closes the database
// pkg: sqlite3
#include <sqlite3.h>

class Journal {
public:
  void start() { sqlite3_open("journal.db", &db_); } // miss: missing-stop db_
  void markBroken() { broken_ = true; }
  void stop() {
    if (broken_) {
      sqlite3_exec(db_, "ROLLBACK", nullptr, nullptr, nullptr);
    } else {
      sqlite3_exec(db_, "COMMIT", nullptr, nullptr, nullptr);
      sqlite3_close(db_);
    }
  }

private:
  sqlite3 *db_ = nullptr;
  bool broken_ = false;
};
