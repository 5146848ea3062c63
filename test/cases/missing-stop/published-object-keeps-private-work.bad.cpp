// case: whoever is given the object still cannot stop its private timer or join its thread
#include <asio.hpp>
#include <atomic>
#include <thread>

class Sweeper;
class Sampler;
Sweeper *currentSweeper;
Sampler *currentSampler;

class Sweeper {
public:
  explicit Sweeper(asio::io_context &loop) : timer_(loop) { currentSweeper = this; }
  void start() { arm(); }
  void stop() { swept_ = 0; }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](asio::error_code failed) { // expect: missing-stop 'timer_'
      if (!failed)
        onCleanupTimer();
    });
  }
  void onCleanupTimer() {
    ++swept_;
    arm();
  }

  asio::steady_timer timer_;
  int swept_ = 0;
};

class Sampler {
public:
  Sampler() { currentSampler = this; }
  void start() {
    thread_ = std::thread([this] {
      while (!stopping_)
        ++samples_;
    });
  }
  void stop() { stopping_ = true; } // expect: missing-wait 'thread_'

private:
  std::atomic<bool> stopping_{false};
  std::atomic<long> samples_{0};
  std::thread thread_;
};
