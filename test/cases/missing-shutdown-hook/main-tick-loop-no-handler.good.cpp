// case: the first SIGTERM ends the loop; the handler restores the default action only so that a second signal can force the exit

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <memory>
#include <string_view>
#include <thread>

static volatile std::sig_atomic_t interrupted = 0;

static void onFirstSignal(int) {
  interrupted = 1;
  std::signal(SIGINT, SIG_DFL);
  std::signal(SIGTERM, SIG_DFL);
}

class AuctionServer {
public:
  int run() {
    start();
    while (!closing_ && !interrupted) {
      ++rounds_;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    shutdown();
    return 0;
  }

  void onAdminCommand(std::string_view command) {
    if (command == "close")
      closing_ = true;
  }

private:
  void start() {
    archiver_ = std::thread([this] {
      while (!closing_) {
        archived_ = rounds_.load();
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
      }
    });
  }
  void shutdown() {
    closing_ = true;
    archiver_.join();
    std::printf("flushed %ld rounds\n", rounds_ - archived_);
  }

  std::atomic<bool> closing_{false};
  std::atomic<long> rounds_{0};
  long archived_ = 0;
  std::thread archiver_;
};

int main() {
  std::signal(SIGINT, onFirstSignal);
  std::signal(SIGTERM, onFirstSignal);
  auto server = std::make_unique<AuctionServer>();
  return server->run();
}
