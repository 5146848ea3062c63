// case: the timer is cleared while its last run may still be writing
// std: c++20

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

  void beforeApplicationShutdown() { clearInterval(timer_); } // expect: missing-wait run_

private:
  InvoiceReminders &reminders_;
  IntervalId timer_ = 0;
  std::shared_future<void> run_;
};
