// case: Initialize() puts a timer on the process's wheel; Shutdown() frees what the tick uses and never takes the timer off
#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

class Wheel {
public:
  static Wheel *Get() { static Wheel *wheel = new Wheel; return wheel; }
  long Insert(std::function<void()> job) { std::lock_guard lock(mutex_); slots_[++last_] = std::move(job); return last_; }
  void Drop(long key) { std::lock_guard lock(mutex_); slots_.erase(key); }
  ~Wheel() { turning_ = false; hand_.join(); }

private:
  Wheel() { hand_ = std::thread([this] { while (turning_) Turn(); }); }
  void Turn() {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    std::lock_guard lock(mutex_);
    for (auto &slot : slots_) slot.second();
  }
  std::mutex mutex_;
  std::map<long, std::function<void()>> slots_;
  long last_ = 0;
  std::atomic<bool> turning_{true};
  std::thread hand_;
};

class Pulse {
public:
  explicit Pulse(std::function<void()> job) : job_(std::move(job)) {}
  ~Pulse() { Stop(); }
  void Start() { if (!key_) key_ = Wheel::Get()->Insert(job_); }
  void Stop() { if (key_) Wheel::Get()->Drop(key_); key_ = 0; }

private:
  std::function<void()> job_;
  long key_ = 0;
};

class Unit : public std::enable_shared_from_this<Unit> {
public:
  virtual ~Unit() = default;
  virtual bool Initialize() = 0;
  void Shutdown() {
    if (down_.exchange(true)) return;
    Retire();
    outbox_.reset();
  }

protected:
  virtual void Retire() {}
  std::unique_ptr<std::vector<int>> outbox_;
  std::atomic<bool> down_{false};
};

class PulsedUnit : public Unit {
public:
  bool Initialize() override {
    outbox_ = std::make_unique<std::vector<int>>();
    std::weak_ptr<PulsedUnit> weak = std::static_pointer_cast<PulsedUnit>(shared_from_this());
    auto job = [weak] { if (auto unit = weak.lock()) unit->Step(); };
    pulse_.reset(new Pulse(job));
    pulse_->Start(); // expect: missing-stop pulse_
    return true;
  }

protected:
  virtual void Step() = 0;

private:
  std::unique_ptr<Pulse> pulse_;
};

class Odometer : public PulsedUnit {
  void Step() override { outbox_->push_back(1); }
};
