// case: the file is closed before the join
#include <atomic>
#include <fstream>
#include <thread>

class A {
  std::ofstream out_;
  std::atomic<bool> stop_{false};
  std::thread t_;

public:
  A() {
    out_.open("x");
    t_ = std::thread([this] {
      while (!stop_)
        out_ << 1;
    });
  }

  ~A() {
    stop_ = true;
    out_.close(); // expect: shutdown-order 'out_'
    t_.join();
  }
};
