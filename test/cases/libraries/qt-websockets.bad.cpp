// case: a server still listens after stop
// pkg: Qt6WebSockets
#include <QtWebSockets/QWebSocketServer>

class Hub {
public:
  void start() { server_.listen(); } // expect: missing-stop server_
  void stop() {
    clients_ = 0;
  }

private:
  QWebSocketServer server_{"hub", QWebSocketServer::NonSecureMode};
  int clients_ = 0;
};
