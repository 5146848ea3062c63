// case: every form of suppression works, and only for the checks that it names

class DatabaseClient {
public:
  void connect(const char *url);
  void disconnect();
};

class Bare {
public:
  void start() { db_.connect("billing"); } // NOLINT

private:
  DatabaseClient db_;
};

class ByName {
public:
  void start() { db_.connect("billing"); } // NOLINT(lifecycle-missing-stop)

private:
  DatabaseClient db_;
};

class ByGlob {
public:
  void start() { db_.connect("billing"); } // NOLINT(lifecycle-*)

private:
  DatabaseClient db_;
};

class NextLine {
public:
  // NOLINTNEXTLINE(lifecycle-missing-stop)
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};

// NOLINTBEGIN(lifecycle-missing-stop)
class Range {
public:
  void start() { db_.connect("billing"); }

private:
  DatabaseClient db_;
};
// NOLINTEND(lifecycle-missing-stop)

class AnotherCheck {
public:
  void start() { db_.connect("billing"); } // NOLINT(lifecycle-missing-wait) // expect: missing-stop db_

private:
  DatabaseClient db_;
};
