// case: Spool::Stop sets the flag and never notifies, so Run sleeps for ever and the owner's poll of IsRunning never ends
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

class Task {
public:
  virtual ~Task() = default;
  void Start() {
    running_ = true;
    std::thread([this] {
      Run();
      const bool own = selfOwned_;
      running_ = false;
      if (own)
        delete this;
    }).detach();
  }
  virtual void Stop() { stopped_ = true; }
  void SetSelfOwned() { selfOwned_ = true; }
  bool IsStopped() const { return stopped_; }
  bool IsRunning() const { return running_; }

protected:
  virtual void Run() = 0;

private:
  std::atomic<bool> running_{false}, stopped_{false}, selfOwned_{false};
};

class Spool : public Task {
public:
  void Stop() override { Task::Stop(); }
  void Add() {
    std::lock_guard<std::mutex> hold(mutex_);
    ++pending_;
    more_.notify_all();
  }

protected:
  void Run() override {
    std::unique_lock<std::mutex> hold(mutex_);
    while (!IsStopped()) {
      more_.wait(hold, [this] { return IsStopped() || pending_ > 0; });
      pending_ = 0;
    }
  }

private:
  std::mutex mutex_;
  std::condition_variable more_;
  int pending_ = 0;
};

class App {
public:
  void Start() { spool_.Start(); }
  void Stop() {
    spool_.Stop();
    while (spool_.IsRunning()) // expect: shutdown-hang 'spool_'
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }

private:
  Spool spool_;
};
