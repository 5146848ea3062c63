// case: a shared_ptr deleter closes the member
// pkg: sqlite3
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <memory>
#include <sqlite3.h>

class M {
  sqlite3 *db_ = nullptr;
  std::shared_ptr<void> own_;

public:
  M() {
    sqlite3_open("x", &db_);
    own_.reset(db_, [](void *p) { sqlite3_close((sqlite3 *)p); });
  }
};
