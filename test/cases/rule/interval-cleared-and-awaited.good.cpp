// case: the timer is cleared and its last run awaited before clients close
// std: c++20
// verdict: clean

#include <chrono>
#include <functional>
#include <future>

using IntervalId = int;
IntervalId setInterval(std::function<void()> tick, std::chrono::milliseconds period);
void clearInterval(IntervalId id);

struct InvoiceReminders {
  std::shared_future<void> sendDue();
};

class ReminderScheduler {
public:
  explicit ReminderScheduler(InvoiceReminders &reminders) : reminders_(reminders) {}

  void onApplicationBootstrap() {
    timer_ = setInterval([this] { run_ = reminders_.sendDue(); }, std::chrono::seconds(30));
  }

  void beforeApplicationShutdown() {
    clearInterval(timer_);
    if (run_.valid())
      run_.wait();
  }

private:
  InvoiceReminders &reminders_;
  IntervalId timer_ = 0;
  std::shared_future<void> run_;
};
