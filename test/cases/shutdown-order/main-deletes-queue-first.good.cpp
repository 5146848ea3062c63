// case: main deletes the engine first
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <thread>
#include <unistd.h>

#define LOG(level, ...) (fprintf(stderr, "[" #level "] " __VA_ARGS__), fputc('\n', stderr))

template <class T> class BlockingQueue {
public:
  void push(T v) {
    std::lock_guard<std::mutex> g(m_);
    items_.push_back(std::move(v));
    cv_.notify_one();
  }

  T take() {
    std::unique_lock<std::mutex> g(m_);
    while (items_.empty())
      cv_.wait(g);
    T v = std::move(items_.front());
    items_.pop_front();
    return v;
  }

private:
  std::mutex m_;
  std::condition_variable cv_;
  std::deque<T> items_;
};

class Sequencer {
public:
  explicit Sequencer(BlockingQueue<int> *events) : events_(events) {
    clock_ = std::thread([this] {
      for (int beat = 0; playing_; beat++) {
        events_->push(beat);
        usleep(125000);
      }
    });
  }

  ~Sequencer() {
    playing_ = false;
    clock_.join();
  }

private:
  BlockingQueue<int> *events_;
  std::atomic<bool> playing_{true};
  std::thread clock_;
};

int main() {
  auto *events = new BlockingQueue<int>;
  auto *engine = new Sequencer(events);
  for (int i = 0; i < 16; i++)
    LOG(info, "beat %d", events->take());
  delete engine;
  delete events;
  return 0;
}
