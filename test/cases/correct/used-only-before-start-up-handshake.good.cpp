// case: thread uses the config only before the start handshake
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <atomic>
#include <memory>
#include <future>
#include <string>

class F {
  std::unique_ptr<std::string> cfg_;
  std::atomic<bool> q_{false};
  std::thread t_;

public:
  void start() {
    cfg_ = std::make_unique<std::string>("x");
    std::promise<void> up;
    auto f = up.get_future();
    t_ = std::thread([this, &up] {
      std::string c = *cfg_;
      up.set_value();
      while (!q_)
        puts(c.c_str());
    });
    f.wait();
  }

  void stop() {
    q_ = true;
    cfg_.reset();
    if (t_.joinable())
      t_.join();
  }

  ~F() { stop(); }
};
