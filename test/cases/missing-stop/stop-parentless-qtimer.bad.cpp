// case: a parentless QTimer keeps calling a lambda that holds this
// pkg: Qt6Core

#include <QObject>
#include <QTimer>

class Battery : public QObject {
public:
  Battery() {
    poll_ = new QTimer;
    connect(poll_, &QTimer::timeout, [this] { --level_; });
    poll_->start(1000); // expect: missing-stop poll_
  }
private:
  QTimer *poll_;
  int level_ = 100;
};
