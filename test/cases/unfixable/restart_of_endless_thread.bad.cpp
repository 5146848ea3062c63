// case: a join before the restart would wait for a loop that nothing has ended
#include <atomic>
#include <thread>

class Sampler {
public:
  ~Sampler() {
    stopping_ = true;
    if (worker_.joinable())
      worker_.join();
  }
  void restart() {
    worker_ = std::thread([this] { run(); }); // expect: invalid-transition 'worker_'
  }

private:
  void run() {
    while (!stopping_)
      ++samples_;
  }

  std::atomic<bool> stopping_{false};
  std::atomic<int> samples_{0};
  std::thread worker_;
};
