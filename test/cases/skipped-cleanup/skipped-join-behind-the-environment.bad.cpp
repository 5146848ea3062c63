// case: a switch in the environment makes stop() return before its join, each time that it is called
#include <atomic>
#include <cstdlib>
#include <thread>

class Uploader {
public:
  Uploader() : thread_([this] { while (!stopping_) ++sent_; }) {}
  ~Uploader() { stop(); }
  void stop() {
    stopping_ = true;
    if (std::getenv("FAST_EXIT"))
      return; // expect: skipped-cleanup thread_
    if (thread_.joinable())
      thread_.join();
  }

private:
  std::atomic<bool> stopping_{false};
  std::atomic<long> sent_{0};
  std::thread thread_;
};
