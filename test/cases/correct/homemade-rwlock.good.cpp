// case: the worker takes a home-made reader-writer lock; its condition is woken by whoever unlocks, so the join returns
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

class RwGate {
public:
  void lock() {
    std::unique_lock<std::mutex> hold(m_);
    while (writing_ || readers_ > 0)
      free_.wait(hold);
    writing_ = true;
  }
  void unlock() {
    std::lock_guard<std::mutex> hold(m_);
    writing_ = false;
    free_.notify_all();
  }
  void lock_shared() {
    std::unique_lock<std::mutex> hold(m_);
    while (writing_)
      free_.wait(hold);
    ++readers_;
  }
  void unlock_shared() {
    std::lock_guard<std::mutex> hold(m_);
    if (--readers_ == 0)
      free_.notify_all();
  }

private:
  std::mutex m_;
  std::condition_variable free_;
  bool writing_ = false;
  int readers_ = 0;
};

class Router {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!closing_) {
        gate_.lock_shared();
        seen_ += route_;
        gate_.unlock_shared();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    });
  }
  void setRoute(int route) {
    gate_.lock();
    route_ = route;
    gate_.unlock();
  }
  void stop() {
    closing_ = true;
    if (worker_.joinable())
      worker_.join();
  }

private:
  RwGate gate_;
  int route_ = 0;
  long seen_ = 0;
  std::atomic<bool> closing_{false};
  std::thread worker_;
};
