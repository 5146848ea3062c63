// case: Runner comes before Mailbox in the base list, so the Mailbox is destroyed while Runner's thread still drains it

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

class Runner {
protected:
  ~Runner() {
    quit_ = true;
    if (thread_.joinable())
      thread_.join();
  }
  void launch(std::function<void()> step) {
    thread_ = std::thread([this, step] {
      while (!quit_)
        step();
    });
  }

private:
  std::atomic<bool> quit_{false};
  std::thread thread_;
};

class Mailbox {
public:
  void post(std::string letter) {
    std::lock_guard<std::mutex> lock(mutex_);
    letters_.push_back(std::move(letter));
  }
  void deliverOne() {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    std::lock_guard<std::mutex> lock(mutex_);
    if (!letters_.empty())
      letters_.pop_front();
  }

private:
  std::mutex mutex_;
  std::deque<std::string> letters_; // expect: shutdown-order thread_
};

class AlarmWatcher : public Runner, public Mailbox {
public:
  AlarmWatcher() {
    Mailbox &box = *this;
    launch([&box] { box.deliverOne(); });
  }
};

int main() {
  AlarmWatcher watcher;
  for (int i = 0; i < 50; ++i)
    watcher.post("the freezer door has been open for a minute");
  std::this_thread::sleep_for(std::chrono::milliseconds(35));
}
