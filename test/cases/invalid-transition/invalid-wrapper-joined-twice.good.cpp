// case: LeaseKeeper::join() does nothing once the thread has been joined, so destroy() may reach it twice

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>
#include <vector>

class LeaseKeeper {
public:
  LeaseKeeper() : thread_([this] { renew(); }) {}
  ~LeaseKeeper() {
    terminate();
    if (thread_.joinable())
      thread_.join();
  }
  void terminate() { done_ = true; }
  void join() {
    if (thread_.joinable())
      thread_.join();
  }

private:
  void renew() {
    for (; !done_; ++renewals_)
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  std::atomic<bool> done_{false};
  long renewals_ = 0;
  std::thread thread_;
};

class ReplicaSessions {
public:
  explicit ReplicaSessions(int replicas) : primary_(std::make_shared<LeaseKeeper>()) {
    keepers_.push_back(primary_);
    while (replicas-- > 0)
      keepers_.push_back(std::make_shared<LeaseKeeper>());
  }
  void destroy() {
    primary_->terminate();
    primary_->join();
    for (auto &keeper : keepers_)
      keeper->terminate();
    for (auto &keeper : keepers_)
      keeper->join();
  }

private:
  std::shared_ptr<LeaseKeeper> primary_;
  std::vector<std::shared_ptr<LeaseKeeper>> keepers_;
};

int main() {
  ReplicaSessions sessions(2);
  sessions.destroy();
}
