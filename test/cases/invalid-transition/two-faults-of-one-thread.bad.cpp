// case: a join or a stop would not mend the second fault of each thread, so both are reported
#include <atomic>
#include <thread>

class Reloader {
public:
  void restart() {
    thread_ = std::thread([this] { ++loads_; }); // expect: missing-stop thread_ // expect: invalid-transition still joinable
  }

private:
  std::atomic<int> loads_{0};
  std::thread thread_;
};

struct Sink {
  bool take();
};

class Pump {
public:
  explicit Pump(Sink *sink) : sink_(sink) {}
  Pump() : sink_(nullptr) {}
  ~Pump() { stop(); }
  void start() {
    running_ = true;
    if (sink_ != nullptr)
      thread_ = std::thread([this] {
        for (int left = 100; running_ && left > 0; --left)
          moved_ += sink_->take();
        running_ = false;
      });
  }
  void stop() {
    if (!running_)
      return; // expect: skipped-cleanup thread_
    running_ = false;
    thread_.join(); // expect: invalid-transition never starts
  }

private:
  Sink *sink_;
  std::atomic<bool> running_{false};
  std::atomic<int> moved_{0};
  std::thread thread_;
};
