// case: one database is never deleted, and another is deleted under a thread
// pkg: rocksdb
#include <atomic>
#include <leveldb/db.h>
#include <rocksdb/db.h>
#include <thread>

class Journal {
public:
  void open() { leveldb::DB::Open({}, "journal", &db_); } // expect: missing-stop db_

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
    delete db_; // expect: shutdown-order db_
    writer_.join();
  }

private:
  rocksdb::DB *db_ = nullptr;
  std::atomic<bool> stopping_{false};
  std::thread writer_;
};
