// case: correct uses of the less common calls of one library
// pkg: Qt6Concurrent Qt6Core Qt6Network
#include <QFuture>
#include <QPromise>
#include <QTcpServer>
#include <QtConcurrent/QtConcurrentRun>
#include <netinet/in.h>
#include <sys/socket.h>

// The task polls its promise, which the future's cancel sets.
namespace promise_cancel {
class Counter {
public:
  void start() {
    task_ = QtConcurrent::run([this](QPromise<void> &promise) {
      while (!promise.isCanceled())
        ++turns_;
    });
  }
  void stop() {
    task_.cancel();
    task_.waitForFinished();
  }

private:
  long turns_ = 0;
  QFuture<void> task_;
};
}

// The server takes the listening descriptor over, and stop() closes it.
namespace server_owns_descriptor {
class Door {
public:
  void start(const sockaddr_in &local) {
    const int on = 1;
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(fd_, SOL_SOCKET, SO_REUSEPORT, &on, sizeof on);
    bind(fd_, reinterpret_cast<const sockaddr *>(&local), sizeof local);
    listen(fd_, 8);
    server_.setSocketDescriptor(fd_);
  }
  void stop() { server_.close(); }

private:
  int fd_ = -1;
  QTcpServer server_;
};
}
