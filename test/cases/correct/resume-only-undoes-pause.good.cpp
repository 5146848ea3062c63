// case: setting the speed of a machine that was never started starts nothing: resume() only undoes pause()
#include <atomic>
#include <thread>

class Machine {
public:
  void start() {
    if (on_) return;
    on_ = true;
    spawn();
  }
  void stop() {
    if (!on_) return;
    reap();
    on_ = false;
  }
  void setSpeed(unsigned speed) {
    pause();
    speed_ = speed;
    resume();
  }
  unsigned speed() const { return speed_; }

private:
  void pause() {
    if (nesting_++) return;
    if (on_ && !paused_) {
      reap();
      paused_ = true;
    }
  }
  void resume() {
    if (!nesting_ || --nesting_) return;
    if (paused_) {
      spawn();
      paused_ = false;
    }
  }
  void spawn() {
    quit_ = false;
    thread_ = std::thread([this] { while (!quit_) turns_ += speed_; });
  }
  void reap() {
    quit_ = true;
    if (thread_.joinable()) thread_.join();
  }
  bool on_ = false, paused_ = false;
  int nesting_ = 0;
  unsigned speed_ = 1, turns_ = 0;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};

class Panel {
public:
  void init() { model_.setSpeed(2); }
  unsigned shown() const { return model_.speed(); }

private:
  Machine model_;
};
