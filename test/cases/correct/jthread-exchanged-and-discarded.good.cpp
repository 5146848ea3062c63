// case: discarded exchange joins the jthread
// std: c++20
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <fstream>
#include <utility>

class D {
  std::ofstream f_{"x"};
  std::jthread t_;

public:
  void start() {
    t_ = std::jthread([this](std::stop_token s) {
      while (!s.stop_requested())
        f_ << 1;
    });
  }

  void stop() {
    std::exchange(t_, {});
    f_.close();
  }
};
