// case: a thread and a queued job refer to parameters of methods that return at once
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

class Sampler {
public:
  ~Sampler() {
    stopping_ = true;
    if (thread_.joinable())
      thread_.join();
  }
  void start(int step) {
    thread_ = std::thread([&] { // expect: dangling-callback 'step'
      while (!stopping_)
        total_ += step;
    });
  }

private:
  std::atomic<bool> stopping_{false};
  std::atomic<long> total_{0};
  std::thread thread_;
};

class Journal {
public:
  Journal() : writer_([this] { serve(); }) {}
  ~Journal() {
    enqueue([this] { open_ = false; });
    writer_.join();
  }
  void append(std::string line) {
    enqueue([&] { text_ += line; }); // expect: dangling-callback 'line'
  }

private:
  void enqueue(std::function<void()> job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    queued_.notify_one();
  }
  void serve() {
    std::unique_lock lock(mutex_);
    while (open_) {
      queued_.wait(lock, [this] { return !jobs_.empty(); });
      jobs_.front()();
      jobs_.pop_front();
    }
  }

  std::mutex mutex_;
  std::condition_variable queued_;
  std::deque<std::function<void()>> jobs_;
  std::string text_;
  bool open_ = true;
  std::thread writer_;
};
