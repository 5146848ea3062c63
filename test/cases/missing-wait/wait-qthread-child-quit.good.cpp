// case: the child QThread is awaited
// pkg: Qt6Core

#include <QObject>
#include <QThread>

class SerialLink : public QObject {
public:
  SerialLink() : io_(new QThread(this)) { io_->start(); }
  ~SerialLink() override { teardown(); }
private:
  void teardown() {
    io_->quit();
    io_->wait();
  }
  QThread *io_;
};
