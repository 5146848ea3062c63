// case: stop closes the server
// pkg: Qt6WebSockets
#include <QtWebSockets/QWebSocketServer>

class Hub {
public:
  void start() { server_.listen(); }
  void stop() {
    server_.close();
    clients_ = 0;
  }

private:
  QWebSocketServer server_{"hub", QWebSocketServer::NonSecureMode};
  int clients_ = 0;
};
