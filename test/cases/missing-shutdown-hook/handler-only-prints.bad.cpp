// case: the SIGTERM handler prints a line and does nothing else, so the service runs on

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>
#include <unistd.h>

static std::atomic<bool> keepRunning{true};

static void onTerminate(int) {
  const int saved = errno;
  static const char line[] = "shutting down\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, line, sizeof line - 1);
  errno = saved;
}

class CacheWarmer {
public:
  void start() {
    warmer_ = std::thread([this] {
      while (!stopping_) {
        ++warmed_;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    });
  }
  void stop() {
    stopping_ = true;
    warmer_.join();
  }
  long warmed() const { return warmed_; }

private:
  std::atomic<long> warmed_{0};
  std::atomic<bool> stopping_{false};
  std::thread warmer_;
};

int main() { // expect: missing-shutdown-hook 'main'
  std::signal(SIGINT, onTerminate);
  std::signal(SIGTERM, onTerminate);
  CacheWarmer cache;
  cache.start();
  while (keepRunning) {
    std::printf("%ld keys warmed\n", cache.warmed());
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  cache.stop();
  return 0;
}
