// case: the writer sits in the channel's pop() and nobody closes the channel

#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

template <class T> class Channel {
public:
  void push(T v) { std::lock_guard l(m_); items_.push_back(std::move(v)); cv_.notify_one(); }
  void close() { std::lock_guard l(m_); closed_ = true; cv_.notify_all(); }
  bool pop(T &out) {
    std::unique_lock l(m_);
    cv_.wait(l, [&] { return closed_ || !items_.empty(); });
    if (items_.empty()) return false;
    out = items_.front();
    items_.pop_front();
    return true;
  }
private:
  std::mutex m_;
  std::condition_variable cv_;
  std::deque<T> items_;
  bool closed_ = false;
};
class AccessLog {
public:
  AccessLog() : writer_([this] { for (std::string s; lines_.pop(s);) std::puts(s.c_str()); }) {}
  ~AccessLog() {
    writer_.join(); // expect: shutdown-hang writer_
  }
  void add(std::string s) { lines_.push(std::move(s)); }
private:
  Channel<std::string> lines_;
  std::thread writer_;
};
