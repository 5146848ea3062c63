// case: fixed: the worker sets State::Failed and stop() returns unless Running

#include <atomic>
#include <thread>
#include <string.h>
#include <unistd.h>

class Downloader {
public:
  enum class State { Idle, Running, Failed, Stopped };

  ~Downloader() { stop(); }

  bool start() {
    if (state_ != State::Idle)
      return false;
    state_ = State::Running;
    worker_ = std::thread(&Downloader::run, this);
    return true;
  }

  void stop() {
    if (state_ == State::Idle || state_ == State::Stopped)
      return;
    state_ = State::Stopped;
    if (worker_.joinable())
      worker_.join();
  }

private:
  void run() {
    while (state_ == State::Running) {
      if (access("/spool", R_OK) != 0) {
        auto e = State::Running;
        state_.compare_exchange_strong(e, State::Failed);
        return;
      }
      sleep(1);
    }
  }

  std::atomic<State> state_{State::Idle};
  std::thread worker_;
};
