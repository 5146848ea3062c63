// case: close() skips only a descriptor of -1, and a listen() on -1 cannot succeed
#include <stdexcept>
#include <sys/socket.h>
#include <unistd.h>

class Port {
public:
  Port() : fd_(-1) {}
  explicit Port(int fd) : fd_(fd) {}
  ~Port() { close(); }

  void listen() {
    if (::listen(fd_, 4) == -1) throw std::runtime_error("cannot listen");
  }

  void close() {
    if (fd_ != -1) {
      ::close(fd_);
      fd_ = -1;
    }
  }

private:
  int fd_;
};
