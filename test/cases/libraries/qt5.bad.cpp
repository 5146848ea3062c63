// case: the faults of qt6.bad.cpp in Qt 5, and one in a QLinkedList
// pkg: Qt5Core Qt5Concurrent Qt5Network Qt5Sql
#include <QBasicTimer>
#include <QCoreApplication>
#include <QLinkedList>
#include <QMutex>
#include <QSqlDatabase>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QThreadPool>
#include <QTimer>
#include <QVector>
#include <QtConcurrentRun>
#include <csignal>
#include <thread>

struct Clock : QObject {
  void start() {
    connect(&timer_, &QTimer::timeout, this, [this] { ++ticks_; });
    timer_.start(1000); // expect: missing-stop timer_
    basic_.start(500, this); // expect: missing-stop basic_
    id_ = startTimer(250); // expect: missing-stop id_
  }
  void stop() {}
  void timerEvent(QTimerEvent*) override { ++ticks_; }
  int ticks_ = 0;
  int id_ = 0;
  QTimer timer_;
  QBasicTimer basic_;
};

struct Blinker : QObject {
  Blinker() {
    timer_ = new QTimer;
    connect(timer_, &QTimer::timeout, [this] { lit_ = !lit_; });
    timer_->start(500); // expect: missing-stop timer_
  }
  bool lit_ = false;
  QTimer* timer_;
};

// A thread that runs an event loop ignores requestInterruption().
struct Background {
  void start() { thread_.start(); }
  void stop() {
    thread_.requestInterruption();
    thread_.wait(); // expect: shutdown-hang thread_
  }
  QThread thread_;
};

struct Thumbnails {
  void start() {
    pool_.start([this] { names_.append("done"); });
  }
  QThreadPool pool_;
  QString names_; // expect: shutdown-order names_
};

struct Search {
  void start() {
    future_ = QtConcurrent::run([this] { ++hits_; });
  }
  ~Search() {
    future_.cancel(); // expect: missing-wait future_
  }
  int hits_ = 0;
  QFuture<void> future_;
};

struct Door {
  void start() {
    server_.listen(); // expect: missing-stop server_
    socket_.connectToHost("peer.invalid", 7);
  }
  void stop() {}
  QTcpServer server_;
  QTcpSocket socket_;
};

struct Store {
  void open() {
    db_ = QSqlDatabase::addDatabase("QSQLITE");
    db_.open(); // expect: missing-stop db_
  }
  QSqlDatabase db_;
};

struct Tally {
  void start() {
    thread_ = std::thread([this] {
      QMutexLocker lock(&mutex_);
      ++count_;
    });
  }
  void stop() {
    QMutexLocker lock(&mutex_);
    thread_.join(); // expect: shutdown-hang mutex_
    count_ = 0;
  }
  QMutex mutex_;
  int count_ = 0;
  std::thread thread_;
};

struct Team {
  void start() {
    threads_.append(new std::thread([this] {
      while (!done_) ++turns_;
    }));
  }
  void stop() {
    done_ = true; // expect: missing-wait threads_
  }
  std::atomic<bool> done_{false};
  std::atomic<int> turns_{0};
  QVector<std::thread*> threads_;
};

int main(int argc, char** argv) { // expect: missing-shutdown-hook main
  QCoreApplication app(argc, argv);
  Clock clock;
  clock.start();
  QObject::connect(&app, &QCoreApplication::aboutToQuit, [&] { clock.stop(); });
  return app.exec();
}

struct Chain {
  void start() {
    threads_.append(new std::thread([this] {
      while (!done_) ++turns_;
    }));
  }
  void stop() {
    done_ = true; // expect: missing-wait threads_
  }
  std::atomic<bool> done_{false};
  std::atomic<int> turns_{0};
  QLinkedList<std::thread*> threads_;
};
