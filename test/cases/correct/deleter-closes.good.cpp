// case: the connection is handed to a unique_ptr whose deleter finishes it
// pkg: libpq

#include <libpq-fe.h>
#include <memory>

class Reports {
  std::unique_ptr<PGconn, decltype(&PQfinish)> pg_{nullptr, &PQfinish};
public:
  void connect() { pg_.reset(PQconnectdb("dbname=reports")); }
};
