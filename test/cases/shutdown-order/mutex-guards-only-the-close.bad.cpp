// case: the thread takes the mutex only to close the link itself, and reads without it
#include <atomic>
#include <memory>
#include <mutex>
#include <thread>

struct Link {
  int read() { return ++frames; }
  int frames = 0;
};

class Adapter {
public:
  ~Adapter() { stop(); }
  void start() {
    reader_ = std::thread([this] { run(); });
  }
  void stop() {
    running_ = false;
    drop();
    if (reader_.joinable())
      reader_.join();
  }

private:
  void run() {
    while (running_) {
      link_.reset(new Link);
      while (running_ && link_->read() > 0) {
      }
      drop();
    }
  }
  void drop() {
    const std::lock_guard<std::mutex> hold(mutex_);
    link_.reset(); // expect: shutdown-order 'link_'
  }

  std::mutex mutex_;
  std::unique_ptr<Link> link_;
  std::atomic<bool> running_{true};
  std::thread reader_;
};
