// case: a thread is never joined, a jthread ignores its token, a task outlives its data
// std: c++20
#include <atomic>
#include <future>
#include <string>
#include <thread>

struct Sampler {
  void start() {
    thread_ = std::thread([this] {
      while (!done_) ++samples_;
    });
  }
  void stop() {
    done_ = true; // expect: missing-wait thread_
  }
  std::atomic<bool> done_{false};
  int samples_ = 0;
  std::thread thread_;
};

struct Counter {
  void start() {
    thread_ = std::jthread([this] {
      for (;;) ++count_;
    });
  }
  void stop() {
    thread_.request_stop();
    thread_.join(); // expect: shutdown-hang thread_
  }
  std::atomic<int> count_{0};
  std::jthread thread_;
};

struct Report {
  void start() {
    task_ = std::async(std::launch::async, [this] { text_.append("total"); });
  }
  std::future<void> task_;
  std::string text_; // expect: shutdown-order text_
};
