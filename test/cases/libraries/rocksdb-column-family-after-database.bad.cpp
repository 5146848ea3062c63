// case: a column family handle must be deleted before its database
// pkg: rocksdb
#include <rocksdb/db.h>
class Store {
public:
  void open(const std::string &path) {
    rocksdb::DB::Open(rocksdb::Options(), path, &db_);
    db_->CreateColumnFamily(rocksdb::ColumnFamilyOptions(), "events", &family_);
  }
  void close() { delete db_; delete family_; } // expect: shutdown-order 'db_'
private:
  rocksdb::DB *db_ = nullptr;
  rocksdb::ColumnFamilyHandle *family_ = nullptr;
};
