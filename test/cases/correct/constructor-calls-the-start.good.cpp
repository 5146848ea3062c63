// case: a method that the constructor calls to open the socket is called again only after a close
#include <sys/socket.h>
#include <unistd.h>

class Control {
public:
  explicit Control(int port) : port(port) { bringUp(); }
  ~Control() { shutdown(); }
  void bringUp() {
    fd_ = -1;
    if (port != 0)
      fd_ = socket(AF_UNIX, SOCK_STREAM, 0);
  }
  void shutdown() {
    if (fd_ >= 0) {
      close(fd_);
      fd_ = -1;
    }
  }

  int port;

private:
  int fd_ = -1;
};
