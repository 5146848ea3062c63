// case: the thread is detached while it still uses the object
// std: c++20

#include <atomic>
#include <thread>

class Indexer {
public:
  ~Indexer() { stop(); }
  void start() { worker_ = std::thread(&Indexer::loop, this); }
  void stop() {
    running_ = false;
    if (worker_.joinable())
      worker_.detach(); // expect: missing-wait worker_
  }

private:
  void loop() {
    while (running_)
      ++indexed_;
  }

  std::atomic<bool> running_{true};
  long indexed_ = 0;
  std::thread worker_;
};
