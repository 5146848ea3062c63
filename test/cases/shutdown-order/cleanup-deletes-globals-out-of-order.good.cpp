// case: cleanup() deletes the announcer, which joins its thread, before the route table

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <string>
#include <thread>
#include <vector>

class RouteTable {
public:
  void announce() const {
    for (const std::string &route : routes_)
      std::printf("announce %s\n", route.c_str());
  }

private:
  std::vector<std::string> routes_{"orders", "billing"};
};

class Announcer {
public:
  explicit Announcer(const RouteTable *routes) : routes_(routes) {}
  ~Announcer() {
    running_ = false;
    if (thread_.joinable())
      thread_.join();
  }
  void start() {
    thread_ = std::thread([this] {
      while (running_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        routes_->announce();
      }
    });
  }

private:
  const RouteTable *routes_;
  std::atomic<bool> running_{true};
  std::thread thread_;
};

static RouteTable *g_routes = nullptr;
static Announcer *g_announcer = nullptr;

static void cleanup() {
  delete g_announcer;
  g_announcer = nullptr;
  delete g_routes;
  g_routes = nullptr;
}

static std::atomic<bool> stopRequested{false};
static void onStopSignal(int) { stopRequested = true; }

int main() {
  std::signal(SIGINT, onStopSignal);
  std::signal(SIGTERM, onStopSignal);
  g_routes = new RouteTable;
  g_announcer = new Announcer(g_routes);
  g_announcer->start();
  while (!stopRequested)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  cleanup();
  return 0;
}
