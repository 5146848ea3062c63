// case: the timer is a child
// pkg: Qt6Core

#include <QObject>
#include <QTimer>

class Battery : public QObject {
public:
  Battery() {
    poll_ = new QTimer(this);
    connect(poll_, &QTimer::timeout, [this] { --level_; });
    poll_->start(1000);
  }
private:
  QTimer *poll_;
  int level_ = 100;
};
