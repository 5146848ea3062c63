// case: each named stop leaves running what the start beside it began
// pkg: Qt6Core Qt6Network
#include <QTcpServer>
#include <QTimer>
#include <QUdpSocket>

class Lamp : public QObject {
public:
  void startRetries() { retry_.start(1000); } // expect: missing-stop retry_
  void stopRetries() { tries_ = 0; }
  void close() { powerOff(); }

protected:
  virtual void powerOff() = 0;

private:
  QTimer retry_;
  int tries_ = 0;
};

class Beacon {
public:
  void start() {
    discovery_.bind(1900); // expect: missing-stop discovery_
    control_.listen();     // expect: missing-stop control_
  }
  void admit() { control_.waitForNewConnection(100); }
  void stop() {}

private:
  QUdpSocket discovery_;
  QTcpServer control_;
};
