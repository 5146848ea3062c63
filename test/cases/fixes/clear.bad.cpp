// case: close() leaves the descriptor's number, so the destructor closes it again
#include <sys/socket.h>
#include <unistd.h>

class Probe {
public:
  ~Probe() { close(); }
  void open() { socket_ = ::socket(AF_INET, SOCK_DGRAM, 0); }
  void close() {
    ::close(socket_); // expect: invalid-transition 'socket_'
//+    socket_ = -1;
  }

private:
  int socket_ = -1;
};
