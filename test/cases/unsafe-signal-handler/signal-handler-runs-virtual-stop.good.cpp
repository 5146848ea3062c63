// case: the handler only sets a lock-free flag, and stop() runs on the main thread

#include <atomic>
#include <chrono>
#include <csignal>
#include <memory>
#include <mutex>
#include <thread>

struct Server {
  virtual ~Server() = default;
  virtual void run() = 0;
  virtual void requestStop() = 0;
  virtual void stop() = 0;
};

class FleetServer final : public Server {
public:
  FleetServer() : reaper_([this] { while (open_) pause(); }) {}
  ~FleetServer() override { stop(); }
  void run() override {
    while (open_) {
      std::lock_guard<std::mutex> lock(agentsLock_);
      ++agents_;
      pause();
    }
  }
  void requestStop() override { open_ = false; }
  void stop() override {
    open_ = false;
    if (reaper_.joinable())
      reaper_.join();
    std::lock_guard<std::mutex> lock(agentsLock_);
    agents_ = 0;
  }

private:
  static void pause() { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }
  std::atomic<bool> open_{true};
  std::mutex agentsLock_;
  int agents_ = 0;
  std::thread reaper_;
};

static std::atomic<Server *> current{nullptr};

static void onSignal(int) {
  if (Server *server = current.load())
    server->requestStop();
}

int main() {
  std::unique_ptr<Server> server = std::make_unique<FleetServer>();
  current = server.get();
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
  server->run();
  server->stop();
  current = nullptr;
}
