// case: the lease keeper leaves its renewal registered with the borrowed timer wheel, which goes on calling it
// std: c++20

#include <chrono>
#include <cstdio>
#include <functional>
#include <map>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

class TimerWheel {
public:
  using Id = int;
  TimerWheel() : ticker_([this](std::stop_token stop) { tick(stop); }) {}

  Id every(int ticks, std::function<void()> action) {
    std::lock_guard lock(mutex_);
    entries_[++lastId_] = {ticks, std::move(action)};
    return lastId_;
  }
  // Actions run under the mutex, so none is in flight once this returns.
  void cancel(Id id) {
    std::lock_guard lock(mutex_);
    entries_.erase(id);
  }

private:
  struct Entry {
    int period;
    std::function<void()> action;
  };
  void tick(std::stop_token stop) {
    for (long now = 0; !stop.stop_requested(); ++now) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      std::lock_guard lock(mutex_);
      for (auto &[id, entry] : entries_)
        if (now % entry.period == 0)
          entry.action();
    }
  }
  std::mutex mutex_;
  std::map<Id, Entry> entries_;
  Id lastId_ = 0;
  std::jthread ticker_;
};

class LeaseKeeper {
public:
  LeaseKeeper(TimerWheel &timers, std::string lease) : timers_(timers), lease_(std::move(lease)) {}
  ~LeaseKeeper() { stop(); }

  void start() {
    renewal_ = timers_.every(2, [this] { std::printf("renew %s\n", lease_.c_str()); }); // expect: missing-stop timers_
  }
  void stop() {
    std::printf("release %s\n", lease_.c_str());
  }

private:
  TimerWheel &timers_;
  const std::string lease_;
  TimerWheel::Id renewal_ = 0;
};
