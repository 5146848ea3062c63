// case: custom deleter stops and joins
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <atomic>
#include <functional>
#include <memory>

class I {
  std::atomic<bool> q_{false};
  FILE *f_ = fopen("x", "w");
  std::unique_ptr<std::thread, std::function<void(std::thread *)>> t_;

public:
  void start() {
    t_ = {new std::thread([this] {
            while (!q_)
              fputs("x", f_);
          }),
          [this](std::thread *t) {
            q_ = true;
            t->join();
            delete t;
          }};
  }

  ~I() {
    t_.reset();
    fclose(f_);
  }
};
