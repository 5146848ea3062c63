// case: the worker is reached through atomic_load and atomic_store, and is stopped but not joined
#include <atomic>
#include <memory>
#include <thread>

class Sampler {
public:
  void start() {
    std::atomic_store(&running_, true);
    std::atomic_store(&worker_, std::make_shared<std::thread>([this] {
      while (std::atomic_load(&running_))
        ++samples_;
    }));
  }
  void stop() {
    std::atomic_store(&running_, false); // expect: missing-wait 'worker_'
  }

private:
  std::shared_ptr<std::thread> worker_;
  std::atomic<bool> running_{false};
  int samples_ = 0;
};
