// case: SIGINT and SIGTERM share a handler that reaches the service's stop request through a global std::function

#include <atomic>
#include <chrono>
#include <cstdio>
#include <functional>
#include <signal.h>
#include <thread>

class CaptionService {
public:
  void start() {
    transcriber_ = std::thread([this] {
      while (!done_) {
        ++buffered_;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }
  void serve() const {
    while (!done_)
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  void requestStop() { done_ = true; }
  void shutdown() {
    done_ = true;
    transcriber_.join();
    std::printf("flushed %ld captions\n", buffered_.load());
  }

private:
  std::atomic<bool> done_{false};
  std::atomic<long> buffered_{0};
  std::thread transcriber_;
};

static std::function<void(int)> onStopSignal;
static void forwardSignal(int number) { onStopSignal(number); }

int main() {
  CaptionService service;
  service.start();

  onStopSignal = [&](int) { service.requestStop(); };
  struct sigaction action {};
  action.sa_handler = forwardSignal;
  sigemptyset(&action.sa_mask);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  service.serve();
  service.shutdown();
  return 0;
}
