// case: the vector of connections is cleared without finishing them
// pkg: libpq

#include <libpq-fe.h>
#include <vector>

class PgPool {
public:
  void open(int n) { for (int i = 0; i < n; ++i) conns_.push_back(PQconnectdb("dbname=shop")); } // expect: missing-stop conns_
  void close() {
    conns_.clear();
  }
private:
  std::vector<PGconn *> conns_;
};
