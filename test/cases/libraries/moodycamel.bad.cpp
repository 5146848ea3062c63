// case: no item wakes the reader of a blocking queue
#include <atomic>
#include <concurrentqueue/blockingconcurrentqueue.h>
#include <thread>

class Sink {
public:
  void start() {
    thread_ = std::thread([this] {
      for (int line = 0; !stopping_;) lines_.wait_dequeue(line);
    });
  }
  void stop() {
    stopping_ = true;
    thread_.join(); // expect: shutdown-hang thread_
  }

private:
  moodycamel::BlockingConcurrentQueue<int> lines_;
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};
