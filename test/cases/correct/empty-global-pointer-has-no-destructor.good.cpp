// case: main can return before it makes the monitor, whose destructor then does not run
#include <atomic>
#include <cstdlib>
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

int main() {
  if (getenv("QUIET"))
    return 1;
  monitor.reset(new Monitor);
}
