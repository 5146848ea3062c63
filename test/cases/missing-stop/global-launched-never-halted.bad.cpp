// case: startServices() launches two global reporters and stopServices() halts only one

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

class Reporter {
public:
  void launch(const char *topic) {
    active_ = true;
    thread_ = std::thread([this, topic] {
      while (active_) {
        std::printf("report %s\n", topic);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }
  void halt() {
    active_ = false;
    if (thread_.joinable())
      thread_.join();
  }

private:
  std::atomic<bool> active_{false};
  std::thread thread_;
};

static Reporter g_usageReporter;
static Reporter g_billingReporter;

static void startServices() {
  g_usageReporter.launch("usage");
  g_billingReporter.launch("billing"); // expect: missing-stop 'g_billingReporter.thread_'
}

static void stopServices() {
  g_usageReporter.halt();
}

static std::atomic<bool> stopRequested{false};
static void onStopSignal(int) { stopRequested = true; }

int main() {
  std::signal(SIGINT, onStopSignal);
  std::signal(SIGTERM, onStopSignal);
  startServices();
  while (!stopRequested)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  stopServices();
  return 0;
}
