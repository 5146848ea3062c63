// case: the handle that mysql_real_connect returns is the one it was given, and close() closes it
// pkg: libmariadb
#include <mysql.h>

class Ledger {
public:
  bool open(const char *host) {
    mysql_init(&storage_);
    connection_ = mysql_real_connect(&storage_, host, "ledger", nullptr, "ledger", 0, nullptr, 0);
    return connection_ != nullptr;
  }
  void close() {
    if (connection_)
      mysql_close(connection_);
    connection_ = nullptr;
  }

private:
  MYSQL storage_;
  MYSQL *connection_ = nullptr;
};
