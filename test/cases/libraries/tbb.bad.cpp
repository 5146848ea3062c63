// case: a task group is never awaited, and a reader of a queue is never woken
// pkg: tbb
#include <atomic>
#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/task_group.h>
#include <thread>

class Indexer {
public:
  void start() { tasks_.run([this] { ++indexed_; }); }
  void stop() {
    tasks_.cancel(); // expect: missing-wait tasks_
  }

private:
  std::atomic<long> indexed_{0};
  tbb::task_group tasks_;
};

class Writer {
public:
  void start() {
    thread_ = std::thread([this] {
      for (int job = 0; !stopping_;) jobs_.pop(job);
    });
  }
  void stop() {
    stopping_ = true;
    thread_.join(); // expect: shutdown-hang thread_
  }

private:
  tbb::concurrent_bounded_queue<int> jobs_;
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};
