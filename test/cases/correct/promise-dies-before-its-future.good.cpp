// case: promise destroyed to wake the thread
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <time.h>
#include <thread>
#include <future>
#include <optional>
#include <string>
#include <fstream>
#include <chrono>

class H {
  std::optional<std::promise<void>> p_;
  std::thread t_;

public:
  explicit H() {
    p_.emplace();
    t_ = std::thread([this, q = p_->get_future()] {
      while (q.wait_for(std::chrono::seconds(1)) == std::future_status::timeout) {
      }
    });
  }

  ~H() {
    p_.reset();
    t_.join();
  }
};
