// case: a socket that fails to connect is closed while it is still in the local, and never reaches the member
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

class Link {
public:
  ~Link() {
    if (fd_ != -1)
      close(fd_);
  }

  bool dial(addrinfo *list) {
    int s = 0;
    addrinfo *a;
    for (a = list; a; a = a->ai_next) {
      if ((s = socket(a->ai_family, a->ai_socktype, 0)) == -1)
        continue;
      if (connect(s, a->ai_addr, a->ai_addrlen) == -1) {
        close(s);
        continue;
      }
      break;
    }
    if (!a)
      return false;
    fd_ = s;
    return true;
  }

private:
  int fd_ = -1;
};
