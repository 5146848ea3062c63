// case: the Trace singleton is never destroyed, so the pool's workers may write to it until the pool is destroyed at exit

#include <atomic>
#include <chrono>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

class Trace {
public:
  static Trace &instance() {
    static Trace &trace = *new Trace;
    return trace;
  }
  void write(const char *text) {
    std::lock_guard<std::mutex> lock(mutex_);
    lines_.emplace_back(text);
  }

private:
  Trace() { lines_.reserve(64); }
  std::mutex mutex_;
  std::vector<std::string> lines_;
};

class Pool {
public:
  static Pool &instance() {
    static Pool pool;
    return pool;
  }
  void grow() {
    workers_.emplace_back([this] {
      Trace::instance().write("worker up");
      while (!closing_)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
      Trace::instance().write("worker down");
    });
  }

private:
  ~Pool() {
    closing_ = true;
    for (std::thread &worker : workers_)
      worker.join();
  }
  std::atomic<bool> closing_{false};
  std::vector<std::thread> workers_;
};

int main() {
  Pool::instance().grow();
  Pool::instance().grow();
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
}
