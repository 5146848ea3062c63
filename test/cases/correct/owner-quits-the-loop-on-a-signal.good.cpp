// case: the owner quits the loop when it hears that the responder has stopped
// pkg: Qt6Core
#include <QObject>
#include <QTimer>

class Responder : public QObject {
  Q_OBJECT
public:
  void answerSoon() {
    QTimer::singleShot(50, [this] { ++answers_; });
  }
  void stop() { emit stopped(); }

signals:
  void stopped();

private:
  int answers_ = 0;
};
