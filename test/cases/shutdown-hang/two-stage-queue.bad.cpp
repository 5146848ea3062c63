// case: only the first stage's queue is closed
#include <unistd.h>
#include <thread>
#include <mutex>
#include <condition_variable>

class Queue {
  std::mutex m_;
  std::condition_variable cv_;
  int n_ = 0;
  bool closed_ = false;

public:
  void push() {
    std::lock_guard<std::mutex> l(m_);
    n_++;
    cv_.notify_one();
  }

  bool pop() {
    std::unique_lock<std::mutex> l(m_);
    cv_.wait(l, [&] { return closed_ || n_ > 0; });
    if (!n_)
      return false;
    n_--;
    return true;
  }

  void finish() {
    std::lock_guard<std::mutex> l(m_);
    closed_ = true;
    cv_.notify_all();
  }
};

class Pipe {
  Queue a_, b_;
  std::thread in_, out_;

public:
  Pipe() {
    in_ = std::thread([this] {
      while (a_.pop()) {
        b_.push();
      }
    });
    out_ = std::thread([this] {
      while (b_.pop()) {
      }
    });
  }

  void feed() { a_.push(); }

  ~Pipe() {
    a_.finish();
    if (in_.joinable())
      in_.join();
    out_.join(); // expect: shutdown-hang 'out_'
  }
};
