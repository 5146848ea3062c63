// case: the constructor throws on a wrong schema after it opened the database
// pkg: sqlite3
#include <stdexcept>
#include <string>
#include <sqlite3.h>

class KeyVault {
public:
  explicit KeyVault(const std::string &path) {
    if (sqlite3_open(path.c_str(), &db_) != SQLITE_OK) {
      sqlite3_close(db_);
      db_ = nullptr;
      throw std::runtime_error("cannot open " + path);
    }
    int found = schemaVersion();
    if (found != kSchema)
      throw std::runtime_error("schema " + std::to_string(found) + " is not supported"); // expect: skipped-cleanup 'db_'
  }

  KeyVault(const KeyVault &) = delete;

  ~KeyVault() { sqlite3_close(db_); }

  bool revoke(long id) {
    std::string sql = "update keys set revoked = 1 where id = " + std::to_string(id);
    if (sqlite3_exec(db_, sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
      return false;
    return sqlite3_changes(db_) == 1;
  }

  int purgeRevoked() {
    if (sqlite3_exec(db_, "delete from keys where revoked", nullptr, nullptr, nullptr) != SQLITE_OK)
      return -1;
    return sqlite3_changes(db_);
  }

private:
  static constexpr int kSchema = 7;

  int schemaVersion() {
    sqlite3_stmt *st = nullptr;
    int version = -1;
    if (sqlite3_prepare_v2(db_, "pragma user_version", -1, &st, nullptr) != SQLITE_OK)
      return version;
    if (sqlite3_step(st) == SQLITE_ROW)
      version = sqlite3_column_int(st, 0);
    sqlite3_finalize(st);
    return version;
  }

  sqlite3 *db_ = nullptr;
};
