// case: a library call in start() that is named like a wait does not close the socket
// pkg: Qt6Core Qt6Network
#include <QUdpSocket>

class Beacon {
public:
  void start() {
    socket_.bind(QHostAddress::AnyIPv4, 1900); // expect: missing-stop 'socket_'
    socket_.joinMulticastGroup(QHostAddress("239.255.255.250"));
  }
  void stop() {}

private:
  QUdpSocket socket_;
};
