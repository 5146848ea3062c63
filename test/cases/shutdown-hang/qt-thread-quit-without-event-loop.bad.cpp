// case: quit() does nothing to a thread whose run() has no event loop, so the destructor's wait() never returns
// pkg: Qt6Core

#include <QAtomicInt>
#include <QObject>
#include <QThread>

class SpoolSweeper : public QThread {
public:
  void abandon() { abandoned_.storeRelease(1); }
  int passes() const { return passes_.loadAcquire(); }

protected:
  void run() override {
    while (!abandoned_.loadAcquire()) {
      passes_.ref();
      msleep(25);
    }
  }

private:
  QAtomicInt abandoned_;
  QAtomicInt passes_;
};

class PrintQueue : public QObject {
public:
  PrintQueue() : sweeper_(new SpoolSweeper) { sweeper_->start(QThread::LowPriority); }

  ~PrintQueue() override {
    sweeper_->quit();
    sweeper_->wait(); // expect: shutdown-hang 'sweeper_'
    delete sweeper_;
  }

  int sweeps() const { return sweeper_->passes(); }

private:
  SpoolSweeper *sweeper_;
};
