// case: spdlog is shut down after the join, and logging is no use of the object
// pkg: spdlog
#include <atomic>
#include <spdlog/spdlog.h>
#include <thread>

class Importer {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!stopping_) spdlog::info("importing");
    });
    std::thread([] { spdlog::info("started"); }).detach();
  }
  void stop() {
    stopping_ = true;
    worker_.join();
    spdlog::shutdown();
  }

private:
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
