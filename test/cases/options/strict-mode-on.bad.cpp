// case: in strict mode a close in the destructor does not count
// option: lifecycle.StrictMode=true

class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class Storage {
public:
  ~Storage() { db_.disconnect(); }
  void start() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};
