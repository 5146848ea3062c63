// case: held_ starts false and only suspend() sets it, so retune() on an idle stage starts nothing
#include <atomic>
#include <thread>

template <class T> class Stage {
public:
  ~Stage() { stop(); }
  void start() {
    if (active_) return;
    active_ = true;
    spawn();
  }
  void stop() {
    if (!active_) return;
    reap();
    active_ = false;
  }

protected:
  void suspend() { if (active_ && !held_) { reap(); held_ = true; } }
  void resume() { if (held_) { spawn(); held_ = false; } }

private:
  void spawn() {
    quit_ = false;
    thread_ = std::thread([this] { while (!quit_) std::this_thread::yield(); });
  }
  void reap() {
    quit_ = true;
    if (thread_.joinable()) thread_.join();
  }
  bool active_ = false, held_ = false;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};

template <class T> struct Gain : Stage<T> {
  void retune() { this->suspend(); this->resume(); }
};

void adjust(Gain<int> &gain) { gain.retune(); }
