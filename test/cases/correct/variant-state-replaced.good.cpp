// case: running state is a variant alternative
// std: c++20
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <variant>

class F {
  struct Run {
    std::jthread t;
  };

  FILE *f_ = nullptr;
  std::variant<std::monostate, Run> s_;

public:
  void start() {
    f_ = fopen("x", "w");
    s_ = Run{std::jthread([this](std::stop_token s) {
      while (!s.stop_requested())
        fputs("x", f_);
    })};
  }

  void stop() {
    s_.emplace<0>();
    if (f_)
      fclose(f_);
    f_ = nullptr;
  }

  ~F() { stop(); }
};
