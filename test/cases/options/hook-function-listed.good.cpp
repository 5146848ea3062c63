// case: a listed function enables the hooks, even in strict mode
// option: lifecycle.StrictMode=true
// option: lifecycle.HookFunctions=armShutdown;trapSignals
// std: c++20

#include <csignal>
#include <stop_token>
#include <thread>
#include <unistd.h>

extern volatile std::sig_atomic_t stopRequested;
void trapSignals();

class Heartbeat {
public:
  void start() {
    worker_ = std::jthread([](std::stop_token stop) {
      while (!stop.stop_requested())
        sleep(1);
    });
  }
  void stop() {
    worker_.request_stop();
    worker_.join();
  }

private:
  std::jthread worker_;
};

int main() {
  trapSignals();
  Heartbeat heartbeat;
  heartbeat.start();
  while (!stopRequested)
    sleep(1);
  heartbeat.stop();
}
