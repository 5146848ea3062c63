// case: a switch in the environment makes the destructor return before its join
#include <atomic>
#include <cstdlib>
#include <thread>

class Uploader {
public:
  Uploader() : thread_([this] { while (!stopping_) ++sent_; }) {}
  ~Uploader() {
    stopping_ = true;
    if (std::getenv("FAST_EXIT"))
      return; // expect: skipped-cleanup thread_
    thread_.join();
  }

private:
  std::atomic<bool> stopping_{false};
  std::atomic<long> sent_{0};
  std::thread thread_;
};
