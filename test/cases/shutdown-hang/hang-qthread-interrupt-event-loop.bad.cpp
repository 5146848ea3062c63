// case: an event-loop QThread is only asked for interruption
// pkg: Qt6Core

#include <QObject>
#include <QThread>
#include <memory>

class ScanHost {
public:
  ScanHost() : thread_(std::make_unique<QThread>()) { thread_->start(); }
  ~ScanHost() {
    thread_->requestInterruption();
    thread_->wait(); // expect: shutdown-hang thread_
  }
  void adopt(QObject *job) { job->moveToThread(thread_.get()); }
private:
  std::unique_ptr<QThread> thread_;
};
