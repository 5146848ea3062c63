// case: stop() never awaits the detached thread; it has a loop that prints a count
#include <atomic>
#include <stdio.h>
#include <thread>
#include <unistd.h>

class W {
public:
  void start() {
    std::thread([this] {
      while (running_) {
        ++n_;
        usleep(1000);
      }
    }).detach(); // expect: missing-wait 'start'
  }

  void stop() {
    running_ = false;
    for (int i = 0; i < n_; ++i)
      printf("%d\n", i);
  }

private:
  std::atomic<bool> running_{true};
  std::atomic<int> n_{0};
};
