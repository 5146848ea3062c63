// case: an eventfd write ends the unbounded poll

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class Watcher {
  int wake_ = eventfd(0, 0);
  std::thread t_;
  void watch(int fd) {
    for (char c;;) {
      pollfd p[] = {{wake_, POLLIN, 0}, {fd, POLLIN, 0}};
      if (poll(p, 2, -1) < 0) continue;
      if (p[0].revents || recv(fd, &c, 1, MSG_DONTWAIT) == 0) return;
    }
  }
public:
  explicit Watcher(int fd) : t_(&Watcher::watch, this, fd) {}
  ~Watcher() { eventfd_write(wake_, 1); t_.join(); ::close(wake_); }
};
