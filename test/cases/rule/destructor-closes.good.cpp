// case: the connection's own destructor closes it
// pkg: libpqxx
// std: c++20
// verdict: clean

#include <memory>
#include <pqxx/pqxx>

class AuditModule {
public:
  void onApplicationBootstrap() { db_ = std::make_unique<pqxx::connection>("dbname=audit"); }

private:
  std::unique_ptr<pqxx::connection> db_;
};
