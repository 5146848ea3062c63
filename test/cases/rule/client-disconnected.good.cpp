// case: the module that connects the client disconnects it
// std: c++20
// verdict: clean

#include <string>

class DatabaseClient {
public:
  void connect(const std::string &url);
  void disconnect();
  void execute(const std::string &sql);
};

class StorageModule {
public:
  void onApplicationBootstrap() { db_.connect("postgres://localhost/billing"); }
  void onApplicationShutdown() { db_.disconnect(); }

private:
  DatabaseClient db_;
};
