// case: the compactor is told to stop and never joined; its getter is const, so no caller can join it either

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

class Compactor {
public:
  ~Compactor() { stop(); }

  void start() {
    worker_ = std::thread([this] {
      while (!stopping_) {
        ++segments_;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    });
  }

  void stop() {
    stopping_ = true; // expect: missing-wait worker_
  }

  const std::thread &worker() const { return worker_; }
  long segments() const { return segments_; }

private:
  std::atomic<long> segments_{0};
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};

void printStatus(const Compactor &compactor) {
  std::printf("thread %s\n", compactor.worker().joinable() ? "started" : "idle");
  std::printf("%ld segments merged\n", compactor.segments());
}
