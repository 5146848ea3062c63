// case: out of strict mode a close in the destructor is enough
// option: lifecycle.StrictMode=false

class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class Storage {
public:
  ~Storage() { db_.disconnect(); }
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};
