version: 1
library: RocksDB and LevelDB
headers: [leveldb/c.h, leveldb/db.h, rocksdb/c.h, rocksdb/db.h,
          rocksdb/utilities/transaction_db.h]
packages: [rocksdb]
namespaces: [rocksdb, leveldb]
prefixes: ["rocksdb::", "leveldb::"]

resources:
  - name: database
    kind: client
    types: [DB]
    destructor: [close]
    ends-after: [iterator, column family]
    calls:
      - {names: [.Open], when: {arguments: 3}, does: [start], handle: out2}
      - {names: [.Open], when: {arguments: 5}, does: [start], handle: out4}
      - {names: [.OpenForReadOnly], when: {arguments: 3}, does: [start], handle: out2}
      - {names: [.OpenForReadOnly], when: {arguments: 4}, does: [start], handle: out2}
      - {names: [.OpenForReadOnly], when: {min-arguments: 5}, does: [start], handle: out4}
      - {names: ["TransactionDB::Open"], when: {arguments: 4}, does: [start], handle: out3}
      - {names: ["TransactionDB::Open"], when: {arguments: 6}, does: [start], handle: out5}
      - {names: [.OpenAsSecondary], when: {arguments: 4}, does: [start], handle: out3}
      - {names: [.Close], does: [close]}
      - {names: ["::rocksdb_open", "::rocksdb_open_for_read_only",
                 "::rocksdb_open_column_families", "::leveldb_open"], does: [start],
         handle: result}
      - {names: ["::rocksdb_close", "::leveldb_close"], does: [close]}

  - name: iterator
    kind: client
    types: [Iterator]
    destructor: [close]
    calls:
      - {names: ["DB::NewIterator"], does: [belong], handle: result, source: receiver}
      - {names: ["::rocksdb_create_iterator", "::leveldb_create_iterator"], does: [belong],
         handle: result, source: arg0}
      - {names: ["::rocksdb_iter_destroy", "::leveldb_iter_destroy"], does: [close]}

  - name: column family
    kind: client
    types: [ColumnFamilyHandle]
    destructor: [close]
    calls:
      - {names: ["DB::CreateColumnFamily"], does: [belong], handle: out2, source: receiver}
      - {names: ["DB::DestroyColumnFamilyHandle"], does: [close], handle: arg0}
