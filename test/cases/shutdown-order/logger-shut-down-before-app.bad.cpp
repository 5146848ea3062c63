// case: main shuts the asynchronous logger down, closing its file, while the app's thread still logs through it

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <thread>

class AsyncLogger {
public:
  void start(const char *path) {
    file_ = std::fopen(path, "a");
    if (!file_)
      throw std::runtime_error("cannot open the log");
    flusher_ = std::thread([this] {
      while (!closing_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        std::fflush(file_);
      }
    });
  }
  void info(const char *line) { std::fprintf(file_, "%s\n", line); }
  void shutdown() {
    closing_ = true;
    flusher_.join();
    std::fclose(file_);
    file_ = nullptr;
  }

private:
  std::FILE *file_ = nullptr;
  std::atomic<bool> closing_{false};
  std::thread flusher_;
};

class SettlementApp {
public:
  explicit SettlementApp(AsyncLogger &log) : log_(log) {}
  void start() {
    worker_ = std::thread([this] {
      while (!stopping_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        log_.info("batch settled");
      }
    });
  }
  void stop() {
    stopping_ = true;
    worker_.join();
  }

private:
  AsyncLogger &log_;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};

static std::atomic<bool> stopRequested{false};
static void onStopSignal(int) { stopRequested = true; }

int main() {
  std::signal(SIGINT, onStopSignal);
  std::signal(SIGTERM, onStopSignal);
  AsyncLogger logger;
  logger.start("settlement.log");
  SettlementApp app(logger);
  app.start();
  while (!stopRequested)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  logger.shutdown(); // expect: shutdown-order 'logger.file_'
  app.stop();
  return 0;
}
