// case: abort() wakes only a thread that is in pop() at that moment
// pkg: tbb
#include <oneapi/tbb/concurrent_queue.h>
#include <chrono>
#include <thread>
class Worker {
public:
  void start() {
    thread_ = std::thread([this] {
      try {
        for (int job;;) { jobs_.pop(job); std::this_thread::sleep_for(std::chrono::milliseconds(job)); }
      } catch (const tbb::user_abort &) {}
    });
  }
  void submit(int job) { jobs_.push(job); }
  void stop() { jobs_.abort(); thread_.join(); } // expect: shutdown-hang 'thread_'
private:
  tbb::concurrent_bounded_queue<int> jobs_;
  std::thread thread_;
};
