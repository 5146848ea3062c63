// case: retune() joins the old thread first
#include <atomic>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>

namespace fs = std::filesystem;

class DiskWatch {
public:
  explicit DiskWatch(fs::path mount) : mount_(std::move(mount)) { spawn(); }

  ~DiskWatch() {
    go_ = false;
    if (poll_.joinable()) poll_.join();
  }

  // Called when the configuration file changes.
  void retune(std::chrono::milliseconds period) {
    if (period == period_) return;
    go_ = false;
    if (poll_.joinable()) poll_.join();
    period_ = period;
    spawn();
  }

  bool low() const { return low_; }

private:
  void spawn() {
    go_ = true;
    poll_ = std::thread([this, period = period_] {
      while (go_) {
        probe();
        std::this_thread::sleep_for(period);
      }
    });
  }

  void probe() {
    std::error_code ec;
    fs::space_info s = fs::space(mount_, ec);
    if (!ec) low_ = s.available < s.capacity / 20;
  }

  fs::path mount_;
  std::chrono::milliseconds period_{500};
  std::atomic<bool> go_{false}, low_{false};
  std::thread poll_;
};
