// case: with an empty backlog, stop() returns before the join
#include <atomic>
#include <thread>

class Relay {
public:
  void start() {
    running_ = true;
    worker_ = std::thread([this] {
      while (running_)
        backlog_ = 0;
    });
  }
  void enqueue() { ++backlog_; }
  void stop() {
    running_ = false;
    if (backlog_ == 0)
      return; // expect: skipped-cleanup 'worker_'
    worker_.join();
  }

private:
  std::atomic<bool> running_{false};
  std::atomic<int> backlog_{0};
  std::thread worker_;
};
