// case: the classes of qt6.good.cpp in Qt 5, and one with a QLinkedList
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
    timer_.start(1000);
    basic_.start(500, this);
    id_ = startTimer(250);
  }
  void stop() {
    timer_.stop();
    basic_.stop();
    killTimer(id_);
  }
  void timerEvent(QTimerEvent*) override { ++ticks_; }
  int ticks_ = 0;
  int id_ = 0;
  QTimer timer_;
  QBasicTimer basic_;
};

struct Blinker : QObject {
  Blinker() {
    timer_ = new QTimer(this);
    connect(timer_, &QTimer::timeout, [this] { lit_ = !lit_; });
    timer_->start(500);
  }
  bool lit_ = false;
  QTimer* timer_;
};

// A thread that runs an event loop ignores requestInterruption().
struct Background {
  void start() { thread_.start(); }
  void stop() {
    thread_.quit();
    thread_.wait();
  }
  QThread thread_;
};

struct Thumbnails {
  void start() {
    pool_.start([this] { names_.append("done"); });
  }
  QString names_;
  QThreadPool pool_;
};

struct Search {
  void start() {
    future_ = QtConcurrent::run([this] { ++hits_; });
  }
  ~Search() {
    future_.cancel();
    future_.waitForFinished();
  }
  int hits_ = 0;
  QFuture<void> future_;
};

struct Door {
  void start() {
    server_.listen();
    socket_.connectToHost("peer.invalid", 7);
  }
  void stop() { server_.close(); }
  QTcpServer server_;
  QTcpSocket socket_;
};

struct Store {
  void open() {
    db_ = QSqlDatabase::addDatabase("QSQLITE");
    db_.open();
  }
  ~Store() { db_.close(); }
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
    thread_.join();
    QMutexLocker lock(&mutex_);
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
    done_ = true;
    for (std::thread* thread : threads_) thread->join();
  }
  std::atomic<bool> done_{false};
  std::atomic<int> turns_{0};
  QVector<std::thread*> threads_;
};

int main(int argc, char** argv) {
  QCoreApplication app(argc, argv);
  std::signal(SIGTERM, [](int) { QCoreApplication::quit(); });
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
    done_ = true;
    for (std::thread* thread : threads_) thread->join();
  }
  std::atomic<bool> done_{false};
  std::atomic<int> turns_{0};
  QLinkedList<std::thread*> threads_;
};
