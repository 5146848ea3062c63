// case: faults behind the less common calls of one library
// pkg: Qt6Core Qt6Sql
#include <QSqlDatabase>
#include <QTimer>

// Stop() looks the connection up to commit, and never closes it.
namespace database_lookup_is_no_close {
class Ledger {
public:
  void start() {
    db_ = QSqlDatabase::addDatabase("QSQLITE", "ledger");
    db_.open(); // expect: missing-stop db_
    db_.transaction();
  }
  void stop() { QSqlDatabase::database("ledger").commit(); }

private:
  QSqlDatabase db_;
};
}

// The single shot has a timer type but no context object, so it can fire after the object has gone.
namespace single_shot_timer_type {
class Retry {
public:
  void start() { QTimer::singleShot(500, Qt::PreciseTimer, [this] { ++attempts_; }); } // expect: missing-stop QTimer::singleShot
  void stop() {}

private:
  int attempts_ = 0;
};
}
