// case: on a stale feed the reader calls disconnect, which joins the reader
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <string>
#include <thread>

static void logLine(const char *level, const std::string &text) {
  std::fprintf(stderr, "[%s] %s\n", level, text.c_str());
}

class Event {
public:
  void set() {
    std::lock_guard<std::mutex> hold(mutex_);
    signalled_ = true;
    cond_.notify_all();
  }

  bool tryWait(int ms) {
    std::unique_lock<std::mutex> hold(mutex_);
    return cond_.wait_for(hold, std::chrono::milliseconds(ms), [this] { return signalled_; });
  }

private:
  std::mutex mutex_;
  std::condition_variable cond_;
  bool signalled_ = false;
};

class FeedSession {
public:
  ~FeedSession() { disconnect(); }
  void connect() {
    if (reader_.joinable()) return;
    reader_ = std::thread(&FeedSession::readLoop, this);
  }

  void disconnect() {
    closed_.set();
    if (reader_.joinable()) reader_.join(); // expect: invalid-transition 'reader_'
  }
  void tickArrived() { quiet_ = 0; }

private:
  void readLoop() {
    while (!closed_.tryWait(100)) {
      if (++quiet_ > 50) onStale();
    }
  }

  void onStale() {
    logLine("warn", "feed is stale, dropping it");
    disconnect();
  }
  std::atomic<int> quiet_{0};
  Event closed_;
  std::thread reader_;
};
