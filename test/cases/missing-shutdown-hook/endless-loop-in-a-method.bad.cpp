// case: no unseen method can end a loop that has no exit, or close that loop's locals
#include <stdexcept>
#include <sys/socket.h>
#include <unistd.h>

struct Config {
  Config();
  void read();
};

class Link {
public:
  Link() : fd_(socket(AF_INET, SOCK_DGRAM, 0)) {}
  ~Link() { close(fd_); }
  void forward() {
    if (failures_ > 9)
      throw std::runtime_error("the link is down");
    if (recv(fd_, &last_, 1, 0) < 0)
      ++failures_;
  }

private:
  int fd_;
  int failures_ = 0;
  char last_ = 0;
};

class Gateway {
public:
  void run() {
    config_.read();
    Link link;
    for (;;)
      link.forward();
  }

private:
  Config config_;
};

int main() { // expect: missing-shutdown-hook SIGTERM
  Gateway gateway;
  gateway.run();
}
