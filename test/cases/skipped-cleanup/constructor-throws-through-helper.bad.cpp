// case: the constructor throws through a helper after opening the socket
#include <functional>
#include <stdexcept>
#include <unistd.h>
#include <sys/socket.h>

[[noreturn]] static void fail(const char *w) { throw std::runtime_error(w); }

class Udp {
  int fd_;

public:
  Udp(const sockaddr *a, socklen_t n) {
    fd_ = ::socket(AF_INET, SOCK_DGRAM, 0);
    if (fd_ < 0)
      fail("socket");
    if (::bind(fd_, a, n) < 0)
      fail("bind"); // expect: skipped-cleanup 'fd_'
  }

  ~Udp() { ::close(fd_); }
};
