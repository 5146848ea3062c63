// case: a negative time-out means none
#include <concurrentqueue/blockingconcurrentqueue.h>
#include <atomic>
#include <thread>
class Worker {
public:
  void start() { thread_ = std::thread([this] { for (int job; !quit_;) jobs_.wait_dequeue_timed(job, -1); }); }
  void stop() { quit_ = true; thread_.join(); } // expect: shutdown-hang 'thread_'
private:
  moodycamel::BlockingConcurrentQueue<int> jobs_;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
