// case: none of these can end a loop: a flag's getter, a lent object, a method that is never defined, a fatal throw
#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

struct Gauge {
  long ticks = 0;
};

class Meter {
public:
  void start() {
    running_ = true;
    gauge_ = new Gauge;
    thread_ = std::thread([this] {
      while (running_ && gauge_) { // note: 'running_'
        if (channels_.empty())
          throw std::logic_error("no channel");
        ++gauge_->ticks;
      }
    });
  }
  ~Meter() {
    if (thread_.joinable())
      thread_.join(); // expect: shutdown-hang thread_
  }
  void add(int channel) { channels_.push_back(channel); }
  bool isRunning() const { return running_; }
  Gauge &gauge() { return *gauge_; }

private:
  void calibrate();

  bool running_ = false;
  Gauge *gauge_ = nullptr;
  std::vector<int> channels_;
  std::thread thread_;
};
