// case: each listed name is a bootstrap method, beside the default ones
// option: lifecycle.BootstrapMethods=wakeUp;rise
// option: lifecycle.StrictMode=true
class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class FirstListed {
public:
  ~FirstListed() { db_.disconnect(); }
  void wakeUp() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class SecondListed {
public:
  ~SecondListed() { db_.disconnect(); }
  void rise() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class Default {
public:
  ~Default() { db_.disconnect(); }
  void start() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class Unlisted {
public:
  ~Unlisted() { db_.disconnect(); }
  void probe() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};
