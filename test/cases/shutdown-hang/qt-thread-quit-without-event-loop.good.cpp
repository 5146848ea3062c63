// case: the destructor raises the flag that run() polls and then waits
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
    sweeper_->abandon();
    sweeper_->wait();
    delete sweeper_;
  }

  int sweeps() const { return sweeper_->passes(); }

private:
  SpoolSweeper *sweeper_;
};
