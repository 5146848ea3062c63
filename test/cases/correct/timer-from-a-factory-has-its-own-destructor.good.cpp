// case: the timer's class is not known, and its destructor may stop it
#include <functional>
#include <memory>

class Timer {
public:
  virtual ~Timer() = default;
  virtual void start(std::function<void()> tick) = 0;
  virtual void stop() = 0;
};

std::unique_ptr<Timer> makeTimer();

class Announcer {
public:
  Announcer() : upkeep_(makeTimer()) {
    upkeep_->start([this] { ++rounds_; });
  }

private:
  int rounds_ = 0;
  std::unique_ptr<Timer> upkeep_;
};
