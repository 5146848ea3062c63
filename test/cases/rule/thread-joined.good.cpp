// case: the thread is told to stop and joined
// std: c++20
// verdict: clean

#include <atomic>
#include <thread>

class Indexer {
public:
  ~Indexer() { stop(); }
  void start() { worker_ = std::thread(&Indexer::loop, this); }
  void stop() {
    running_ = false;
    if (worker_.joinable())
      worker_.join();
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
