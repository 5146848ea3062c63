// case: of the two writes before the wake-up, the one that lets the thread go on needs the mutex
#include <condition_variable>
#include <mutex>
#include <thread>

class Renderer {
public:
  Renderer() : painter_([this] { paint(); }) {}
  ~Renderer() {
    frameReady_ = false;
    running_ = false; // note: 'running_' is written without
    changed_.notify_all();
    painter_.join(); // expect: shutdown-hang miss its wake-up
  }

private:
  void paint() {
    std::unique_lock<std::mutex> hold(mutex_);
    while (running_)
      changed_.wait(hold, [this] { return frameReady_ || !running_; });
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  bool frameReady_ = false;
  bool running_ = true;
  std::thread painter_;
};
