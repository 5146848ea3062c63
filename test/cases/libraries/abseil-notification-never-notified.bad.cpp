// case: the worker waits for a notification that stop() never gives
// pkg: absl_synchronization
#include <absl/synchronization/notification.h>
#include <thread>

class Lease {
public:
  void start() {
    worker_ = std::thread([this] {
      ended_.WaitForNotification();
      held_ = false;
    });
  }
  void stop() { worker_.join(); } // expect: shutdown-hang worker_

private:
  bool held_ = true;
  absl::Notification ended_;
  std::thread worker_;
};
