// case: stop() clears the flag that the indexer and the health check read, then joins

#include <atomic>
#include <chrono>
#include <cstdio>
#include <string>
#include <thread>

class Indexer {
public:
  void start() {
    running = true;
    worker_ = std::thread([this] {
      while (running) {
        ++indexed;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    });
  }

  void stop() {
    running = false;
    if (worker_.joinable())
      worker_.join();
    std::printf("indexed %ld documents\n", indexed.load());
  }

  std::atomic<bool> running{false};
  std::atomic<long> indexed{0};

private:
  std::thread worker_;
};

std::string healthOf(const Indexer &indexer) {
  if (!indexer.running)
    return "down";
  return "up, " + std::to_string(indexer.indexed.load()) + " documents";
}
