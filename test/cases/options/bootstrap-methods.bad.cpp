// case: each listed name is a bootstrap method, beside the default ones
// option: lifecycle.BootstrapMethods=wakeUp;rise

class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class FirstListed {
public:
  void wakeUp() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class SecondListed {
public:
  void rise() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class Default {
public:
  void start() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class Unlisted {
public:
  void probe() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};
