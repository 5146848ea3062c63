// case: the event loop is told to quit
// pkg: Qt6Core

#include <QObject>
#include <QThread>
#include <memory>

class ScanHost {
public:
  ScanHost() : thread_(std::make_unique<QThread>()) { thread_->start(); }
  ~ScanHost() {
    thread_->quit();
    thread_->wait();
  }
  void adopt(QObject *job) { job->moveToThread(thread_.get()); }
private:
  std::unique_ptr<QThread> thread_;
};
