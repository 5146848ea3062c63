// case: stop() lowers the flag and joins a thread that is blocked in accept() and that nothing wakes.

#include <atomic>
#include <netinet/in.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class HealthPort {
public:
  ~HealthPort() { stop(); }

  bool start(const sockaddr_in &address) {
    fd_ = ::socket(AF_INET, SOCK_STREAM, 0);
    if (fd_ < 0 || ::bind(fd_, reinterpret_cast<const sockaddr *>(&address), sizeof address) || ::listen(fd_, 8))
      return false;
    serving_ = true;
    greeter_ = std::thread([this] {
      while (serving_) {
        const int peer = ::accept(fd_, nullptr, nullptr);
        if (peer >= 0)
          ::close(peer);
      }
    });
    return true;
  }

  void stop() {
    if (fd_ < 0)
      return;
    serving_ = false;
    if (greeter_.joinable())
      greeter_.join(); // expect: shutdown-hang 'greeter_'
    ::close(fd_);
    fd_ = -1;
  }

private:
  int fd_ = -1;
  std::atomic<bool> serving_{false};
  std::thread greeter_;
};
