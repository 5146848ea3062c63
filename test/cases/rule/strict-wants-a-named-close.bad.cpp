// case: in strict mode what a named method opens, a named method closes
// pkg: libpqxx
// option: lifecycle.StrictMode=true
// std: c++20

#include <memory>
#include <pqxx/pqxx>

class AuditModule {
public:
  void onApplicationBootstrap() { db_ = std::make_unique<pqxx::connection>("dbname=audit"); } // expect: missing-stop db_

private:
  std::unique_ptr<pqxx::connection> db_;
};
