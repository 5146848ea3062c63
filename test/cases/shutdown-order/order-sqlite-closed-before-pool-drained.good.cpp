// case: close() waits for the queries handed to the pool before it frees the SQLite handle.
// pkg: sqlite3

#include <functional>
#include <future>
#include <memory>
#include <sqlite3.h>
#include <stdexcept>
#include <string>
#include <vector>

class QueryPool {
public:
  ~QueryPool() { waitIdle(); }
  void submit(std::function<void()> query) { running_.push_back(std::async(std::launch::async, std::move(query))); }
  void waitIdle() {
    for (auto &query : running_)
      query.wait();
    running_.clear();
  }

private:
  std::vector<std::future<void>> running_;
};

inline void releaseStore(sqlite3 *handle) { sqlite3_close_v2(handle); }

class RecipeStore {
public:
  explicit RecipeStore(const std::string &path) : pool_(std::make_unique<QueryPool>()) {
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FULLMUTEX;
    if (sqlite3_open_v2(path.c_str(), &db_, flags, nullptr) != SQLITE_OK) {
      releaseStore(db_);
      throw std::runtime_error("cannot open " + path);
    }
  }
  ~RecipeStore() { close(); }

  void executeLater(std::string sql) {
    if (db_)
      pool_->submit([this, sql = std::move(sql)] { sqlite3_exec(db_, sql.c_str(), nullptr, nullptr, nullptr); });
  }

  void close() {
    if (!db_)
      return;
    pool_->waitIdle();
    releaseStore(db_);
    db_ = nullptr;
  }

private:
  sqlite3 *db_ = nullptr;
  std::unique_ptr<QueryPool> pool_;
};
