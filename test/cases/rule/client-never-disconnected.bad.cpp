// case: the module connects a client that nothing disconnects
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
  void onApplicationBootstrap() { db_.connect("postgres://localhost/billing"); } // expect: missing-stop db_
  void onApplicationShutdown() { db_.execute("CHECKPOINT"); }

private:
  DatabaseClient db_;
};
