// case: default_logger() is null after shutdown, and the work still logs through it
// pkg: spdlog
#include <spdlog/spdlog.h>
#include <atomic>
#include <thread>
class Service {
public:
  void start() { thread_ = std::thread([this] { while (!quit_) spdlog::default_logger()->debug("turn"); }); }
  void stop() { spdlog::shutdown(); quit_ = true; thread_.join(); } // expect: shutdown-order 'thread_'
private:
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
