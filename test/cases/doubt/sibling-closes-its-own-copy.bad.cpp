// case: another subclass closes the base's public member, but in its own objects
#include <sys/socket.h>
#include <unistd.h>

struct Link {
  int fd = -1;
};

class Sender : Link {
public:
  Sender() { fd = socket(AF_INET, SOCK_DGRAM, 0); }
  ~Sender() { close(fd); }
};

class Watcher : Link {
public:
  Watcher() { fd = socket(AF_INET, SOCK_DGRAM, 0); } // expect: missing-stop 'fd'
  ~Watcher() {}
};
