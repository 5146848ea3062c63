// case: a task outlives a member that cannot be moved, and a restart overwrites a joinable thread
#include <atomic>
#include <future>
#include <mutex>
#include <string>
#include <thread>

class Almanac {
public:
  void refresh() {
    download_ = std::async(std::launch::async, [this] {
      std::lock_guard<std::mutex> lock(mutex_);
      text_ += "leap second";
    });
  }
//+
//+  ~Almanac() {
//+    if (download_.valid())
//+      download_.wait();
//+  }

private:
  std::future<void> download_;

protected:
  std::mutex mutex_;
  std::string text_; // expect: shutdown-order 'text_'
};

class Chime {
public:
  ~Chime() {
    if (ringer_.joinable())
      ringer_.join();
  }
  void restart() {
//+    if (ringer_.joinable())
//+      ringer_.join();
    ringer_ = std::thread([this] { ++rings_; }); // expect: invalid-transition 'ringer_'
  }

private:
  std::atomic<int> rings_{0};
  std::thread ringer_;
};
