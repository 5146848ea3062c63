// case: the destructor spins until the work reports that it is done with the mutex
#include <atomic>
#include <mutex>
#include <thread>

class Watcher {
public:
  Watcher() : thread_([this] { watch(); }) {}
  ~Watcher() {
    watching_ = false;
    while (busy_)
      std::this_thread::yield();
    std::lock_guard lock(mutex_);
    thread_.join();
  }

private:
  void watch() {
    while (watching_) {
      std::lock_guard lock(mutex_);
      ++rounds_;
    }
    busy_ = false;
  }

  std::mutex mutex_;
  std::atomic<bool> watching_{true};
  std::atomic<bool> busy_{true};
  int rounds_ = 0;
  std::thread thread_;
};
