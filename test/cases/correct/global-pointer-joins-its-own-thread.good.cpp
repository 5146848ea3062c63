// case: the object in a global smart pointer joins its thread before any part of it dies
#include <atomic>
#include <memory>
#include <thread>

class Monitor {
public:
  Monitor() {
    worker_ = std::thread([this] { while (!done_) std::this_thread::yield(); });
  }
  ~Monitor() {
    done_ = true;
    worker_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread worker_;
};

static std::unique_ptr<Monitor> monitor;

int main() { monitor.reset(new Monitor); }
