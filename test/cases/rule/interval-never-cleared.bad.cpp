// case: a timer is started at bootstrap and the class has no shutdown method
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
    timer_ = setInterval([this] { reminders_.sendDue().wait(); }, std::chrono::seconds(30)); // expect: missing-stop timer_
  }

private:
  InvoiceReminders &reminders_;
  IntervalId timer_ = 0;
};
