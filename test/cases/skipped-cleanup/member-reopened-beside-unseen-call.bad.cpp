// case: an unseen method cannot close the socket that the next attempt overwrites
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

class Link {
public:
  ~Link() {
    report();
    if (fd_ >= 0)
      close(fd_);
  }
  void open(const addrinfo *addresses) {
    for (const addrinfo *a = addresses; a; a = a->ai_next) {
      fd_ = socket(a->ai_family, SOCK_STREAM, 0); // expect: skipped-cleanup 'fd_'
      if (fd_ < 0)
        continue;
      if (connect(fd_, a->ai_addr, a->ai_addrlen) == 0)
        break;
    }
  }

private:
  void report();

  int fd_ = -1;
};
