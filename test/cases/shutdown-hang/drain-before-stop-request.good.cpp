// case: stop() tells the readers to leave their loops and then waits for them

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

class PartitionConsumer {
public:
  void start(int partitions) {
    active_ = partitions;
    for (int partition = 0; partition < partitions; ++partition)
      readers_.emplace_back([this] { consume(); });
  }

  void stop() {
    stopping_ = true;
    drain();
    std::printf("committed offset %ld\n", offset_.load());
    for (std::thread &reader : readers_)
      reader.join();
    readers_.clear();
  }

private:
  void consume() {
    while (!stopping_) {
      ++offset_;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    std::lock_guard lock(mutex_);
    --active_;
    idle_.notify_all();
  }

  void drain() {
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return active_ == 0; });
  }

  std::mutex mutex_;
  std::condition_variable idle_;
  int active_ = 0;
  std::atomic<long> offset_{0};
  std::atomic<bool> stopping_{false};
  std::vector<std::thread> readers_;
};
