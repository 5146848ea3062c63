// case: in Qt 5 the thread is destroyed while it runs, which aborts the process
// pkg: Qt5Core
#include <QThread>
#include <memory>

class Sampler {
public:
  Sampler() {
    thread_.reset(QThread::create([this] { // expect: missing-stop thread_
      while (!QThread::currentThread()->isInterruptionRequested()) {
        ++samples_;
        QThread::msleep(10);
      }
    }));
    thread_->start();
  }

private:
  long samples_ = 0;
  std::unique_ptr<QThread> thread_;
};
