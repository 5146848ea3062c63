// case: each connection is finished
// pkg: libpq

#include <libpq-fe.h>
#include <vector>

class PgPool {
public:
  void open(int n) { for (int i = 0; i < n; ++i) conns_.push_back(PQconnectdb("dbname=shop")); }
  void close() {
    for (PGconn *c : conns_) PQfinish(c);
    conns_.clear();
  }
private:
  std::vector<PGconn *> conns_;
};
