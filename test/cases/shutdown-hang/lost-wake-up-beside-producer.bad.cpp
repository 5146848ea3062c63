// case: the producer's notifications may have ended before the stop's is lost
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

class Spooler {
public:
  Spooler() : reader_([this] { read(); }), writer_([this] { write(); }) {}
  ~Spooler() {
    stopping_ = true;
    changed_.notify_all();
    reader_.join();
    writer_.join(); // expect: shutdown-hang 'writer_'
  }

private:
  void read() {
    while (!stopping_) {
      const std::lock_guard lock(mutex_);
      ++pending_;
      changed_.notify_one();
    }
  }
  void write() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
      changed_.wait(lock, [this] { return stopping_ || pending_ > 0; });
      pending_ = 0;
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> stopping_{false};
  int pending_ = 0;
  std::thread reader_;
  std::thread writer_;
};
