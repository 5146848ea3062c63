// case: OpenForReadOnly with its fourth argument opens a database too
// pkg: rocksdb
#include <rocksdb/db.h>
class Store {
public:
  void open(const std::string &path) { rocksdb::DB::OpenForReadOnly(rocksdb::Options(), path, &db_, false); } // expect: missing-stop 'db_'
  void close() {}
private:
  rocksdb::DB *db_ = nullptr;
};
