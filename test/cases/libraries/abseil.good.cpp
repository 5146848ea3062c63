// case: one worker is notified, and the other awaits a condition of its mutex
// pkg: absl_synchronization
#include <absl/synchronization/mutex.h>
#include <absl/synchronization/notification.h>
#include <thread>

class Lease {
public:
  Lease() : worker_([this] { ended_.WaitForNotification(); }) {}
  ~Lease() {
    ended_.Notify();
    worker_.join();
  }

private:
  absl::Notification ended_;
  std::thread worker_;
};

class Spool {
public:
  Spool() : worker_([this] {
    absl::MutexLock hold(&mutex_);
    while (!done_)
      mutex_.Await(absl::Condition(&done_));
  }) {}
  ~Spool() {
    {
      absl::MutexLock hold(&mutex_);
      done_ = true;
    }
    worker_.join();
  }

private:
  absl::Mutex mutex_;
  bool done_ = false;
  std::thread worker_;
};
