// case: swap with a temporary jthread joins
// std: c++20
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <thread>

class W {
  int e_ = eventfd(0, 0);
  std::jthread t_;

public:
  W(int in) {
    t_ = std::jthread([this, in](std::stop_token s) {
      while (!s.stop_requested())
        eventfd_write(e_, in);
    });
  }

  ~W() {
    std::jthread().swap(t_);
    close(e_);
  }
};
