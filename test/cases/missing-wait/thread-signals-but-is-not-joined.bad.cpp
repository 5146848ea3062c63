// case: waiting for a sign from a std::thread does not spare it the join
#include <atomic>
#include <thread>

class Flusher {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_)
        pending_ = 0;
    });
  }
  ~Flusher() {
    done_ = true; // expect: missing-wait worker_
    while (pending_ != 0) {
    }
  }

private:
  std::atomic<bool> done_{false};
  std::atomic<int> pending_{0};
  std::thread worker_;
};
