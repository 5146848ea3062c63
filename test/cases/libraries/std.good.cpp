// case: threads and tasks end before what they use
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
    done_ = true;
    thread_.join();
  }
  std::atomic<bool> done_{false};
  int samples_ = 0;
  std::thread thread_;
};

struct Counter {
  void start() {
    thread_ = std::jthread([this](std::stop_token token) {
      while (!token.stop_requested()) ++count_;
    });
  }
  void stop() {
    thread_.request_stop();
    thread_.join();
  }
  std::atomic<int> count_{0};
  std::jthread thread_;
};

struct Report {
  void start() {
    task_ = std::async(std::launch::async, [this] { text_.append("total"); });
  }
  std::string text_;
  std::future<void> task_;
};
