// case: classes are ignored by plain name, qualified name or glob, and no others
// option: lifecycle.IgnoredClasses=Cache;Legacy*;vendor::Pool;generated::*

class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class LegacyBilling {
public:
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};

class NotLegacy {
public:
  void start() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

class CacheWarmer {
public:
  void start() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

namespace vendor {

class Pool {
public:
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};

} // namespace vendor

namespace generated {

class Stub {
public:
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};

} // namespace generated

namespace app {

class Cache {
public:
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};

class Pool {
public:
  void start() { db_.connect("billing"); } // expect: missing-stop db_

private:
  DatabaseClient db_;
};

} // namespace app
