// case: a program that schedules its own end is no service, though Ctrl-C can end it sooner
#include <csignal>
#include <functional>
#include <map>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

class Reactor {
public:
  Reactor() { watched_.fd = socket(AF_INET, SOCK_DGRAM, 0); }
  ~Reactor() { close(watched_.fd); }
  void after(int turns, std::function<void()> task) { due_[turns] = task; }
  void leave() { leaving_ = 1; }
  void spin() {
    for (int turn = 0; !leaving_; ++turn) {
      poll(&watched_, 1, 100);
      if (due_.count(turn) != 0)
        due_[turn]();
    }
  }

private:
  pollfd watched_{-1, POLLIN, 0};
  std::map<int, std::function<void()>> due_;
  volatile std::sig_atomic_t leaving_ = 0;
};

static Reactor *current;

int main() {
  Reactor reactor;
  current = &reactor;
  std::signal(SIGINT, [](int) { current->leave(); });
  reactor.after(30, [&] { reactor.leave(); });
  reactor.spin();
}
