// case: disconnect() closes only a socket that is not open, and then forgets the one that is
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

class Uplink {
public:
  ~Uplink() { disconnect(); }
  bool connect(const char *host) {
    addrinfo *address = nullptr;
    if (getaddrinfo(host, "4000", nullptr, &address) != 0 || address == nullptr)
      return false;
    socket_ = socket(AF_INET, SOCK_STREAM, 0);
    freeaddrinfo(address);
    return socket_ != -1;
  }
  void disconnect() {
    if (socket_ == -1) // expect: skipped-cleanup socket_
      close(socket_);
    socket_ = -1;
  }

private:
  int socket_ = -1;
};
