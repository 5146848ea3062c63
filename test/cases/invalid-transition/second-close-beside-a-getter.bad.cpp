// case: a getter returns a copy of the descriptor, so no caller can have reset the member
#include <sys/socket.h>
#include <unistd.h>

class Wire {
public:
  int open(const sockaddr *peer) {
    if ((fd_ = socket(AF_UNIX, SOCK_STREAM, 0)) < 0)
      return -1;
    if (connect(fd_, peer, 16) < 0) {
      ::close(fd_);
      return -1;
    }
    return 0;
  }
  int descriptor() { return fd_; }
  void close() {
    if (fd_ > 0)
      ::close(fd_); // expect: invalid-transition already ended
    fd_ = -1;
  }

private:
  int fd_ = -1;
};
