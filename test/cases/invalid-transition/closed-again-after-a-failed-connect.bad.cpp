// case: a failed connect() closes the socket but keeps its number, so close() closes it again
#include <sys/socket.h>
#include <unistd.h>

class Channel {
public:
  bool connect(const sockaddr *peer, socklen_t size) {
    if ((fd_ = socket(AF_UNIX, SOCK_STREAM, 0)) < 0)
      return false;
    if (::connect(fd_, peer, size) < 0) {
      ::close(fd_);
      return false;
    }
    return true;
  }
  void close() {
    if (fd_ > 0) {
      ::close(fd_); // expect: invalid-transition already ended
      fd_ = -1;
    }
  }

private:
  int fd_ = -1;
};
