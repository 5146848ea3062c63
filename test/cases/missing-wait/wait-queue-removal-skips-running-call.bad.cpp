// case: the timer handle's stop takes its entry off the queue, but does not wait for the call that a spinner is making
#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <thread>
#include <vector>

class CallQueue {
  struct Entry { std::function<void()> call; std::shared_mutex inside; std::atomic<bool> withdrawn{false}; };

public:
  CallQueue() { spinner_ = std::thread(&CallQueue::spin, this); }
  ~CallQueue() { ok_ = false; spinner_.join(); }
  int enlist(std::function<void()> call) {
    auto entry = std::make_shared<Entry>();
    entry->call = std::move(call);
    std::lock_guard lock(mutex_);
    entries_[++serial_] = entry;
    return serial_;
  }
  void withdraw(int ticket) {
    std::shared_ptr<Entry> entry;
    { std::lock_guard lock(mutex_); entry = entries_[ticket]; entries_.erase(ticket); }
    entry->withdrawn = true;
  }

private:
  void spin() {
    while (ok_) {
      std::map<int, std::shared_ptr<Entry>> due;
      { std::lock_guard lock(mutex_); due = entries_; }
      for (auto &item : due) {
        std::shared_lock calling(item.second->inside);
        if (!item.second->withdrawn) item.second->call();
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  std::mutex mutex_;
  std::map<int, std::shared_ptr<Entry>> entries_;
  int serial_ = 0;
  std::atomic<bool> ok_{true};
  std::thread spinner_;
};

class Ticker {
  struct Impl {
    CallQueue *queue; int ticket_ = 0;
    void stop() { if (ticket_) queue->withdraw(ticket_); ticket_ = 0; }
    ~Impl() { stop(); }
  };
  std::shared_ptr<Impl> impl_;

public:
  Ticker() = default;
  Ticker(CallQueue &queue, std::function<void()> call) : impl_(new Impl{&queue}) { impl_->ticket_ = queue.enlist(std::move(call)); }
  void stop() { if (impl_) impl_->stop(); }
};

class Guard {
public:
  explicit Guard(CallQueue &queue) : queue_(queue), gaps_(16, 1.0) {}
  ~Guard() { ticker_.stop(); } // expect: missing-wait 'ticker_'
  void start() { ticker_ = Ticker(queue_, [this] { measure(); }); }

private:
  void measure() {
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
    gaps_[0] *= 0.5;
  }
  CallQueue &queue_;
  std::vector<double> gaps_;
  Ticker ticker_;
};
