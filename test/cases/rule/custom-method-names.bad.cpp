// case: bootstrap and shutdown names come from the options
// option: lifecycle.BootstrapMethods=wakeUp
// std: c++20

#include <string>

class DatabaseClient {
public:
  void connect(const std::string &url);
  void disconnect();
  void execute(const std::string &sql);
};

class StorageModule {
public:
  void wakeUp() { db_.connect("postgres://localhost/billing"); } // expect: missing-stop db_
  void goToSleep() { db_.execute("CHECKPOINT"); }

private:
  DatabaseClient db_;
};
