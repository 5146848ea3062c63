// case: a dedicated server loops until an admin command ends it, and no signal leads to its shutdown

#include <atomic>
#include <chrono>
#include <cstdio>
#include <memory>
#include <string_view>
#include <thread>

class AuctionServer {
public:
  int run() {
    start();
    while (!closing_) {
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

int main() { // expect: missing-shutdown-hook 'main'
  auto server = std::make_unique<AuctionServer>();
  return server->run();
}
