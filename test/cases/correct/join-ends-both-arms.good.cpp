// case: both arms of a condition end with the same stop and join
// verdict: clean
#include <atomic>
#include <cstdio>
#include <thread>

class Sampler {
public:
  Sampler() : worker_([this] { while (running_) ++samples_; }) {}
  ~Sampler() {
    if (samples_ > 100) {
      std::puts("many");
      finish();
    } else {
      finish();
    }
  }

private:
  void finish() {
    running_ = false;
    worker_.join();
  }

  std::atomic<bool> running_{true};
  std::atomic<int> samples_{0};
  std::thread worker_;
};
