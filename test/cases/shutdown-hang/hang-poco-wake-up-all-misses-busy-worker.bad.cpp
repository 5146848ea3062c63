// case: wakeUpAll() wakes only a worker that is already waiting, so one that has just passed its flag test sleeps for ever under join()

#include <Poco/AutoPtr.h>
#include <Poco/Notification.h>
#include <Poco/NotificationQueue.h>
#include <Poco/Runnable.h>
#include <Poco/Thread.h>
#include <atomic>

struct PrintJob : Poco::Notification {
  int pages = 1;
};

class Spooler : public Poco::Runnable {
public:
  Spooler() { thread_.start(*this); }
  ~Spooler() override {
    stopped_ = true;
    jobs_.wakeUpAll();
    thread_.join(); // expect: shutdown-hang thread_
  }
  void submit() { jobs_.enqueueNotification(new PrintJob); }

private:
  void run() override {
    while (!stopped_) {
      warmUpRollers();
      Poco::AutoPtr<Poco::Notification> next(jobs_.waitDequeueNotification());
      if (auto *job = dynamic_cast<PrintJob *>(next.get()))
        printed_ += job->pages;
    }
  }
  void warmUpRollers() { Poco::Thread::sleep(200); }

  Poco::NotificationQueue jobs_;
  std::atomic<bool> stopped_{false};
  int printed_ = 0;
  Poco::Thread thread_;
};

int main() {
  Spooler spooler;
  spooler.submit();
  Poco::Thread::sleep(300);
}
