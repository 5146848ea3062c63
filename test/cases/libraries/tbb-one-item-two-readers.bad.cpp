// case: one pushed item wakes one of two readers
// pkg: tbb
#include <oneapi/tbb/concurrent_queue.h>
#include <atomic>
#include <thread>
class Pool {
public:
  void start() { first_ = std::thread([this] { run(); }); second_ = std::thread([this] { run(); }); }
  void stop() { quit_ = true; jobs_.push(0); first_.join(); second_.join(); } // expect: shutdown-hang 'first_' // expect: shutdown-hang 'second_'
private:
  void run() { for (int job; !quit_;) jobs_.pop(job); }
  tbb::concurrent_bounded_queue<int> jobs_;
  std::atomic<bool> quit_{false};
  std::thread first_, second_;
};
