// case: each listed name is a shutdown method, beside the default ones
// option: lifecycle.ShutdownMethods=goToSleep;retire

class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class FirstListed {
public:
  void start() { db_.connect("billing"); }
  void goToSleep() { db_.disconnect(); }

private:
  DatabaseClient db_;
};

class SecondListed {
public:
  void start() { db_.connect("billing"); }
  void retire() { db_.disconnect(); }

private:
  DatabaseClient db_;
};

class Default {
public:
  void start() { db_.connect("billing"); }
  void stop() { db_.disconnect(); }

private:
  DatabaseClient db_;
};

class Unlisted {
public:
  void start() { db_.connect("billing"); } // expect: missing-stop db_
  void rotate() { db_.disconnect(); }
  void stop() {}

private:
  DatabaseClient db_;
};
