// case: the encoder seals the next queue as it leaves
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

static void logLine(const char *level, const std::string &text) {
  std::fprintf(stderr, "[%s] %s\n", level, text.c_str());
}

template <class T> class BlockingQueue {
public:
  void push(T item) {
    std::lock_guard<std::mutex> hold(lock_);
    items_.push_back(std::move(item));
    ready_.notify_one();
  }

  bool pop(T &out) {
    std::unique_lock<std::mutex> hold(lock_);
    while (items_.empty() && !sealed_) ready_.wait(hold);
    if (items_.empty()) return false;
    out = std::move(items_.front());
    items_.pop_front();
    return true;
  }

  void seal() {
    std::lock_guard<std::mutex> hold(lock_);
    sealed_ = true;
    ready_.notify_all();
  }

private:
  std::mutex lock_;
  std::condition_variable ready_;
  std::deque<T> items_;
  bool sealed_ = false;
};

class Pipeline {
public:
  Pipeline() : encoder_([this] { encode(); }), muxer_([this] { mux(); }) {}
  ~Pipeline() {
    frames_.seal();
    encoder_.join();
    muxer_.join();
  }
  void feed(int frame) { frames_.push(frame); }

private:
  void encode() {
    int frame;
    while (frames_.pop(frame)) packets_.push(std::to_string(frame));
    packets_.seal();
  }

  void mux() {
    std::string packet;
    while (packets_.pop(packet)) logLine("mux", packet);
  }
  BlockingQueue<int> frames_;
  BlockingQueue<std::string> packets_;
  std::thread encoder_, muxer_;
};
