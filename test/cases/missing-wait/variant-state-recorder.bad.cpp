// case: the running alternative's thread is detached
#include <atomic>
#include <chrono>
#include <thread>
#include <variant>
#include <vector>

class Recorder {
  struct Idle {};

  struct Rolling {
    std::thread thread;
  };

public:
  ~Recorder() {
    cut();
  }

  void roll() {
    if (std::holds_alternative<Rolling>(state_))
      return;
    live_ = true;
    state_ = Rolling{std::thread(&Recorder::capture, this)};
  }

  void cut() {
    live_ = false;
    if (auto *r = std::get_if<Rolling>(&state_))
      r->thread.detach(); // expect: missing-wait 'state_.thread'
    state_ = Idle{};
  }

  bool rolling() const {
    return state_.index() == 1;
  }

private:
  void capture() {
    while (live_) {
      frames_.push_back(frames_.size());
      std::this_thread::sleep_for(std::chrono::milliseconds(40));
    }
  }

  std::atomic<bool> live_{false};
  std::vector<std::size_t> frames_;
  std::variant<Idle, Rolling> state_;
};
