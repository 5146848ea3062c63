// case: the handler's switch treats SIGTERM like SIGINT

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

static std::atomic<bool> quitRequested{false};
static std::atomic<bool> reloadRequested{false};

static void onSignal(int number) {
  switch (number) {
  case SIGHUP:
    reloadRequested = true;
    break;
  case SIGINT:
  case SIGTERM:
    quitRequested = true;
    break;
  default:
    break;
  }
}

class ZoneRefresher {
public:
  void start() {
    refresher_ = std::thread([this] {
      while (!stopping_) {
        std::printf("zone serial %d\n", serial_.load());
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }
  void reload() { ++serial_; }
  void stop() {
    stopping_ = true;
    refresher_.join();
  }

private:
  std::atomic<int> serial_{1};
  std::atomic<bool> stopping_{false};
  std::thread refresher_;
};

int main() {
  std::signal(SIGHUP, onSignal);
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
  ZoneRefresher zones;
  zones.start();
  while (!quitRequested) {
    if (reloadRequested.exchange(false))
      zones.reload();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  zones.stop();
  return 0;
}
