// case: the constructor throws after it started a vector of threads
#include <unistd.h>
#include <thread>
#include <atomic>
#include <vector>
#include <stdexcept>

class Pool {
  std::atomic<bool> quit_{false};
  std::vector<std::thread> w_;

public:
  Pool() {
    for (int i = 0; i < 4; i++)
      w_.emplace_back([this] {
        while (!quit_)
          usleep(1);
      });
    if (access("log", W_OK))
      throw std::runtime_error("log"); // expect: skipped-cleanup 'w_'
  }

  ~Pool() {
    quit_ = true;
    for (auto &t : w_)
      t.join();
  }
};
