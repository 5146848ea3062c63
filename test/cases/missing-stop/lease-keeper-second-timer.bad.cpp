// case: shutdown() cancels the renewal timer and leaves the sweep timer ticking
// std: c++20
#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>

using Clock = std::chrono::steady_clock;

class RepeatingTimer {
public:
  ~RepeatingTimer() { cancel(); }
  void arm(std::chrono::milliseconds every, std::function<void()> fn) {
    cancel();
    cancelled_ = false;
    thread_ = std::thread([this, every, fn] {
      std::unique_lock<std::mutex> lk(m_);
      while (!cv_.wait_for(lk, every, [this] { return cancelled_; })) {
        lk.unlock();
        fn();
        lk.lock();
      }
    });
  }
  void cancel() {
    {
      std::lock_guard<std::mutex> lk(m_);
      cancelled_ = true;
    }
    cv_.notify_all();
    if (thread_.joinable()) thread_.join();
  }

private:
  std::mutex m_;
  std::condition_variable cv_;
  bool cancelled_ = false;
  std::thread thread_;
};

class LeaseKeeper {
public:
  void activate() {
    renewTimer_.arm(std::chrono::seconds(2), [this] { renew("self"); });
    sweepTimer_.arm(std::chrono::seconds(30), [this] { sweep(); }); // expect: missing-stop 'sweepTimer_.thread_'
  }
  void shutdown() {
    renewTimer_.cancel();
  }
  void renew(const std::string &who) {
    std::lock_guard<std::mutex> g(lock_);
    leases_[who] = Clock::now() + std::chrono::seconds(10);
  }

private:
  void sweep() {
    std::lock_guard<std::mutex> g(lock_);
    std::erase_if(leases_, [](auto &kv) { return kv.second < Clock::now(); });
  }
  std::mutex lock_;
  std::map<std::string, Clock::time_point> leases_;
  RepeatingTimer renewTimer_;
  RepeatingTimer sweepTimer_;
};
