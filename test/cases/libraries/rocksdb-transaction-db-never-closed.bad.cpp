// case: TransactionDB::Open opens a database too
// pkg: rocksdb
#include <rocksdb/utilities/transaction_db.h>
class Store {
public:
  void open(const std::string &path) { rocksdb::TransactionDB::Open(rocksdb::Options(), rocksdb::TransactionDBOptions(), path, &db_); } // expect: missing-stop 'db_'
  void close() {}
private:
  rocksdb::TransactionDB *db_ = nullptr;
};
