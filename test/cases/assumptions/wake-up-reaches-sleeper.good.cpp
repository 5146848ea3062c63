// case: the write wakes the thread only if the descriptor is in its epoll set
// verdict: undecided
#include <atomic>
#include <cstdint>
#include <sys/epoll.h>
#include <thread>
#include <unistd.h>

class Reactor {
public:
  Reactor(int set, int event)
      : set_(set), event_(event), worker_([this] { run(); }) {}
  ~Reactor() {
    running_ = false;
    const uint64_t one = 1;
    write(event_, &one, sizeof one);
    worker_.join();
  }

private:
  void run() {
    epoll_event ready;
    while (running_)
      epoll_wait(set_, &ready, 1, -1);
  }

  int set_;
  int event_;
  std::atomic<bool> running_{true};
  std::thread worker_;
};
