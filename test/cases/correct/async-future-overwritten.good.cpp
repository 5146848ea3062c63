// case: dropping an async future waits
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <atomic>
#include <future>
#include <fstream>

class E {
  std::ofstream f_{"x"};
  std::atomic<bool> q_{false};
  std::future<void> r_;

public:
  void start() {
    r_ = std::async(std::launch::async, [this] {
      while (!q_)
        f_ << 1;
    });
  }

  void stop() {
    q_ = true;
    r_ = {};
    f_.close();
  }

  ~E() { stop(); }
};
