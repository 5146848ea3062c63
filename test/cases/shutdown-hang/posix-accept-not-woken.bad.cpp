// case: on Linux close() does not wake a thread blocked in accept(), so stop() joins forever

#include <arpa/inet.h>
#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class MaintenanceConsole {
public:
  ~MaintenanceConsole() { stop(); }

  bool start(unsigned short port) {
    listener_ = ::socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    where.sin_port = htons(port);
    if (::bind(listener_, reinterpret_cast<sockaddr *>(&where), sizeof where) != 0 || ::listen(listener_, 4) != 0) {
      ::close(listener_);
      return false;
    }
    serving_ = true;
    acceptor_ = std::thread(&MaintenanceConsole::greetVisitors, this);
    return true;
  }

  void stop() {
    if (!serving_.exchange(false))
      return;
    ::close(listener_);
    acceptor_.join(); // expect: shutdown-hang 'acceptor_'
  }

private:
  void greetVisitors() {
    while (serving_) {
      const int visitor = ::accept(listener_, nullptr, nullptr);
      if (visitor < 0)
        continue;
      ::send(visitor, "ready\n", 6, MSG_NOSIGNAL);
      ::close(visitor);
    }
  }

  int listener_ = -1;
  std::atomic<bool> serving_{false};
  std::thread acceptor_;
};
