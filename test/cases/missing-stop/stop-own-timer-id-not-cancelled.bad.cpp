// case: start() arms two repeating timers on a shared timer service, but stop() cancels only one of them.

#include <chrono>
#include <cstdint>
#include <functional>

using TimerId = std::uint64_t;

class TimerService {
public:
  virtual ~TimerService() = default;
  virtual TimerId scheduleRepeating(std::chrono::milliseconds period, std::function<void()> action) = 0;
  virtual void cancelAndWait(TimerId id) = 0;
};

class Site {
public:
  virtual ~Site() = default;
  virtual TimerService &timers() = 0;
};

class SprinklerZone {
public:
  explicit SprinklerZone(Site *site) : site_(site) {}
  ~SprinklerZone() { stop(); }

  void start() {
    probeTimer_ = site_->timers().scheduleRepeating(std::chrono::seconds(5), [this] { ++probes_; });
    armPulse();
  }

  void stop() {
    if (probeTimer_ != 0) {
      site_->timers().cancelAndWait(probeTimer_);
      probeTimer_ = 0;
    }
  }

private:
  void armPulse() {
    pulseTimer_ = site_->timers().scheduleRepeating(std::chrono::milliseconds(200), // expect: missing-stop 'pulseTimer_'
                                                    std::bind(&SprinklerZone::toggleValve, this));
  }
  void toggleValve() { valveOpen_ = !valveOpen_; }

  Site *site_;
  TimerId probeTimer_ = 0;
  TimerId pulseTimer_ = 0;
  long probes_ = 0;
  bool valveOpen_ = false;
};
