// case: the constructor throws only when socket() failed, so there is nothing to close
#include <stdexcept>
#include <sys/socket.h>
#include <unistd.h>

class Beacon {
public:
  Beacon() {
    // Without SOCK_NONBLOCK there is no finding.
    fd_ = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    if (fd_ == -1) {
      throw std::runtime_error("no socket");
    }
  }

  ~Beacon() { close(fd_); }

private:
  int fd_;
};
