// case: the receiver polls with a time limit and so sees the stop flag

#include <arpa/inet.h>
#include <atomic>
#include <cstdio>
#include <poll.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class SyslogReceiver {
public:
  ~SyslogReceiver() { stop(); }

  bool start(unsigned short port) {
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    where.sin_port = htons(port);
    socket_ = ::socket(AF_INET, SOCK_DGRAM, 0);
    if (::bind(socket_, reinterpret_cast<sockaddr *>(&where), sizeof where) != 0) {
      ::close(socket_);
      return false;
    }
    receiver_ = std::thread(&SyslogReceiver::receive, this);
    return true;
  }

  void stop() {
    if (!receiver_.joinable())
      return;
    stopping_ = true;
    receiver_.join();
    ::close(socket_);
  }

private:
  void receive() {
    while (!stopping_) {
      pollfd source{socket_, POLLIN, 0};
      if (::poll(&source, 1, 100) <= 0)
        continue;
      char line[512];
      const ssize_t size = ::recv(socket_, line, sizeof line, 0);
      if (size > 0)
        std::printf("%.*s\n", static_cast<int>(size), line);
    }
  }

  int socket_ = -1;
  std::atomic<bool> stopping_{false};
  std::thread receiver_;
};
