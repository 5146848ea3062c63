// case: a base's method, seen or not, cannot start or wake its heir's private thread
#include <condition_variable>
#include <mutex>
#include <thread>

class Device {
protected:
  bool claim();
  void logFarewell();
};

class Receiver : public Device {
public:
  ~Receiver() {
    logFarewell();
    thread_->join(); // expect: invalid-transition never started
    delete thread_;
  }
  bool start() {
    if (!claim()) return false;
    thread_ = new std::thread([] {});
    return true;
  }

private:
  std::thread *thread_ = nullptr;
};

class Player : public Device {
public:
  Player()
      : thread_([this] {
          std::unique_lock<std::mutex> hold(mutex_);
          while (!quit_) filled_.wait(hold);
        }) {}
  void play() { filled_.notify_one(); }
  ~Player() {
    logFarewell();
    {
      std::lock_guard<std::mutex> hold(mutex_);
      quit_ = true;
    }
    thread_.join(); // expect: shutdown-hang never woken
  }

private:
  std::mutex mutex_;
  std::condition_variable filled_;
  bool quit_ = false;
  std::thread thread_;
};
