// case: stop() shuts the listener down, which wakes the blocking accept()

#include <arpa/inet.h>
#include <atomic>
#include <fcntl.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class HealthEndpoint {
public:
  ~HealthEndpoint() { stop(); }

  bool start(unsigned short port) {
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    where.sin_port = htons(port);
    listener_ = ::socket(AF_INET, SOCK_STREAM, 0);
    ::fcntl(listener_, F_SETFD, FD_CLOEXEC);
    if (::bind(listener_, reinterpret_cast<sockaddr *>(&where), sizeof where) != 0 || ::listen(listener_, 8) != 0) {
      ::close(listener_);
      return false;
    }
    acceptor_ = std::thread(&HealthEndpoint::serve, this);
    return true;
  }

  void stop() {
    if (!acceptor_.joinable())
      return;
    stopping_ = true;
    ::shutdown(listener_, SHUT_RDWR);
    acceptor_.join();
    ::close(listener_);
  }

private:
  void serve() {
    while (!stopping_) {
      const int probe = ::accept(listener_, nullptr, nullptr);
      if (probe < 0)
        continue;
      ::send(probe, "ok\n", 3, MSG_NOSIGNAL);
      ::close(probe);
    }
  }

  int listener_ = -1;
  std::atomic<bool> stopping_{false};
  std::thread acceptor_;
};
