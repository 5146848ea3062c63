// case: each database is deleted once nothing uses it
// pkg: rocksdb
#include <atomic>
#include <leveldb/db.h>
#include <rocksdb/db.h>
#include <thread>

class Journal {
public:
  void open() { leveldb::DB::Open({}, "journal", &db_); }
  ~Journal() { delete db_; }

private:
  leveldb::DB *db_ = nullptr;
};

class Store {
public:
  void start() {
    rocksdb::DB::Open({}, "store", &db_);
    writer_ = std::thread([this] {
      while (!stopping_) db_->Put({}, "key", "value");
    });
  }
  void stop() {
    stopping_ = true;
    writer_.join();
    delete db_;
  }

private:
  rocksdb::DB *db_ = nullptr;
  std::atomic<bool> stopping_{false};
  std::thread writer_;
};
