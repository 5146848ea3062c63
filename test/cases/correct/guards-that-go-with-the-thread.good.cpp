// case: each stop has a way past its join, which is taken only when there is nothing to join
// std: c++20
#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <pthread.h>
#include <thread>
#include <utility>
#include <vector>

#define SPIN [this] { while (!done_) std::this_thread::yield(); }

class CorrelatedFlag {
public:
  ~CorrelatedFlag() { stop(); }
  void start() {
    if (started_)
      return;
    started_ = true;
    thread_ = std::thread(SPIN);
  }
  void stop() {
    if (!started_)
      return;
    started_ = false;
    done_ = true;
    thread_.join();
  }

private:
  bool started_ = false;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class Exchanged {
public:
  Exchanged() : thread_(SPIN) {}
  ~Exchanged() { stop(); }
  void stop() {
    if (done_.exchange(true))
      return;
    thread_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class CompareExchanged {
public:
  CompareExchanged() : thread_(SPIN) {}
  ~CompareExchanged() { stop(); }
  void stop() {
    bool expected = false;
    if (done_.compare_exchange_strong(expected, true))
      thread_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class CalledOnce {
public:
  CalledOnce() : thread_(SPIN) {}
  ~CalledOnce() { stop(); }
  void stop() {
    std::call_once(stopped_, [this] {
      done_ = true;
      thread_.join();
    });
  }

private:
  std::once_flag stopped_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class RemembersInALocal {
public:
  RemembersInALocal() : thread_(SPIN) {}
  ~RemembersInALocal() { stop(); }
  void stop() {
    bool wasDone;
    {
      std::lock_guard lock(mutex_);
      wasDone = done_;
      done_ = true;
    }
    if (!wasDone)
      thread_.join();
  }

private:
  std::mutex mutex_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class StateMachine {
public:
  ~StateMachine() { stop(); }
  void start() {
    state_ = State::Running;
    thread_ = std::thread(SPIN);
  }
  void stop() {
    switch (state_) {
    case State::Idle:
    case State::Stopped:
      return;
    case State::Running:
      done_ = true;
      break;
    }
    thread_.join();
    state_ = State::Stopped;
  }

private:
  enum class State { Idle, Running, Stopped } state_ = State::Idle;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class Configured {
public:
  explicit Configured(bool threaded) : threaded_(threaded) {
    if (threaded_)
      thread_ = std::thread(SPIN);
  }
  ~Configured() {
    done_ = true;
    if (isThreaded())
      thread_.join();
  }

private:
  bool isThreaded() const { return threaded_; }
  const bool threaded_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class ConfiguredByParameter {
public:
  explicit ConfiguredByParameter(int interval) : interval_(interval) {
    if (interval > 0)
      thread_ = std::thread(SPIN);
  }
  ~ConfiguredByParameter() {
    done_ = true;
    if (interval_ > 0)
      thread_.join();
  }

private:
  const int interval_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class CallerChooses {
public:
  CallerChooses() : thread_(SPIN) {}
  ~CallerChooses() { stop(true); }
  void stop(bool wait) {
    done_ = true;
    if (wait && thread_.joinable())
      thread_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class LazyPointer {
public:
  ~LazyPointer() { stop(); }
  void submit() {
    if (!thread_)
      thread_ = std::make_unique<std::thread>(SPIN);
  }
  void stop() {
    if (thread_ == nullptr)
      return;
    done_ = true;
    thread_->join();
    thread_.reset();
  }

private:
  std::atomic<bool> done_{false};
  std::unique_ptr<std::thread> thread_;
};

class Optional {
public:
  ~Optional() { stop(); }
  void start() { thread_.emplace(SPIN); }
  void stop() {
    if (!thread_.has_value())
      return;
    done_ = true;
    thread_->join();
    thread_.reset();
  }

private:
  std::atomic<bool> done_{false};
  std::optional<std::thread> thread_;
};

class Restartable {
public:
  ~Restartable() { stop(); }
  void start() {
    stop();
    done_ = false;
    thread_ = std::thread(SPIN);
  }
  void restartTwice() {
    start();
    start();
  }
  void stop() {
    done_ = true;
    if (thread_.joinable())
      thread_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class MovedOutUnderLock {
public:
  ~MovedOutUnderLock() { stop(); }
  void start() { thread_ = std::thread(SPIN); }
  void stop() {
    std::thread taken;
    {
      std::lock_guard lock(mutex_);
      taken = std::move(thread_);
    }
    done_ = true;
    if (taken.joinable())
      taken.join();
  }

private:
  std::mutex mutex_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class MayBeOnItsOwnThread {
public:
  ~MayBeOnItsOwnThread() { stop(); }
  void start() {
    thread_ = std::thread([this] {
      while (!done_)
        if (++errors_ > 3)
          stop();
    });
  }
  void stop() {
    done_ = true;
    if (thread_.joinable() && thread_.get_id() != std::this_thread::get_id())
      thread_.join();
  }

private:
  std::atomic<bool> done_{false};
  int errors_ = 0;
  std::thread thread_;
};

class WaitsUntilReady {
public:
  ~WaitsUntilReady() { stop(); }
  void start() {
    thread_ = std::thread([this] {
      {
        std::lock_guard lock(mutex_);
        ready_ = true;
      }
      changed_.notify_all();
      while (!done_)
        std::this_thread::yield();
    });
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return ready_; });
  }
  void stop() {
    if (!ready_)
      return;
    done_ = true;
    thread_.join();
    ready_ = false;
  }

private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool ready_ = false;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class ClearsItsFlagOnlyWhenAsked {
public:
  ~ClearsItsFlagOnlyWhenAsked() { stop(); }
  void start() {
    running_ = true;
    thread_ = std::thread([this] {
      while (!done_)
        std::this_thread::yield();
      running_ = false;
    });
  }
  void stop() {
    if (!running_)
      return;
    done_ = true;
    thread_.join();
  }

private:
  std::atomic<bool> running_{false};
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class JoinedLater {
public:
  void start() { thread_ = std::thread(SPIN); }
  void stop() {
    done_ = true;
    if (pending_.empty())
      return;
    thread_.join();
  }
  ~JoinedLater() {
    done_ = true;
    if (thread_.joinable())
      thread_.join();
  }

private:
  std::vector<int> pending_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class Pool {
public:
  ~Pool() { stop(); }
  void start(int count) {
    for (int i = 0; i < count; ++i)
      threads_.emplace_back(SPIN);
  }
  void stop() {
    if (threads_.empty())
      return;
    done_ = true;
    for (std::thread &thread : threads_)
      thread.join();
    threads_.clear();
  }

private:
  std::atomic<bool> done_{false};
  std::vector<std::thread> threads_;
};

class CheckedStart {
public:
  ~CheckedStart() {
    done_ = true;
    if (created_)
      pthread_join(thread_, nullptr);
  }
  bool start() {
    created_ = pthread_create(&thread_, nullptr, spin, this) == 0;
    return created_;
  }

private:
  static void *spin(void *self) {
    while (!static_cast<CheckedStart *>(self)->done_) {
    }
    return nullptr;
  }
  bool created_ = false;
  std::atomic<bool> done_{false};
  pthread_t thread_{};
};
