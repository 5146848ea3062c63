// case: a child QThread is told to quit and dies unawaited
// pkg: Qt6Core

#include <QObject>
#include <QThread>

class SerialLink : public QObject {
public:
  SerialLink() : io_(new QThread(this)) { io_->start(); }
  ~SerialLink() override { teardown(); }
private:
  void teardown() {
    io_->quit(); // expect: missing-wait io_
  }
  QThread *io_;
};
