// case: the loop leaves running_ alone on a read error, so stop() always joins a thread that was started

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

class PacketLoop {
public:
  explicit PacketLoop(std::function<int()> read) : read_(std::move(read)) {}
  ~PacketLoop() { stop(); }

  void start() {
    if (thread_.joinable())
      return;
    running_ = true;
    thread_ = std::thread([this] { run(); });
  }
  void stop() {
    if (!running_)
      return;
    running_ = false;
    thread_.join();
  }
  int lastError() const { return error_; }

private:
  void run() {
    while (running_) {
      int result = read_();
      if (result < 0) {
        error_ = result;
        break;
      }
      bytes_ += result;
    }
  }

  std::function<int()> read_;
  std::atomic<bool> running_{false};
  std::atomic<int> error_{0};
  long bytes_ = 0;
  std::thread thread_;
};

int main() {
  PacketLoop loop([] { return -5; });
  loop.start();
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  loop.stop();
}
