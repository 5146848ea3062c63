// case: spdlog is shut down while a thread still logs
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
  }
  void stop() {
    stopping_ = true;
    spdlog::shutdown(); // expect: shutdown-order logger
    worker_.join();
  }

private:
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
