// case: a socket() that fails leaves -1 in the member, so the old descriptor is not closed twice
#include <sys/socket.h>
#include <unistd.h>

class Link {
public:
  Link() { open(); }
  ~Link() { drop(); }

  bool reconnect() {
    drop();
    open();
    return fd_ > 0;
  }

private:
  void open() {
    fd_ = ::socket(AF_INET, SOCK_STREAM, 0);
    if (fd_ <= 0)
      return;
    ::connect(fd_, nullptr, 0);
  }
  void drop() {
    if (fd_)
      ::close(fd_);
  }

  int fd_ = 0;
};
