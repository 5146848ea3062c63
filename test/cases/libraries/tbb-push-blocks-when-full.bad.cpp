// case: push() on a queue with a capacity blocks, and nothing takes an item or aborts
// pkg: tbb
#include <oneapi/tbb/concurrent_queue.h>
#include <atomic>
#include <thread>
class Producer {
public:
  void start() { items_.set_capacity(4); thread_ = std::thread([this] { while (!quit_) items_.push(1); }); }
  void stop() { quit_ = true; thread_.join(); } // expect: shutdown-hang 'thread_'
private:
  tbb::concurrent_bounded_queue<int> items_;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
