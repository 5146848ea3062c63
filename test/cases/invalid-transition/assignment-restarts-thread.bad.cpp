// case: an assignment of new work replaces a thread that is still running
#include <atomic>
#include <functional>
#include <thread>

class Repeater {
public:
  explicit Repeater(std::function<void()> job) : thread_([this, job] { while (on_) job(); }) {}
  Repeater &operator=(std::function<void()> job) {
    thread_ = std::thread([this, job] { while (on_) job(); }); // expect: invalid-transition thread_
    return *this;
  }
  ~Repeater() {
    on_ = false;
    thread_.join();
  }

private:
  std::atomic<bool> on_{true};
  std::thread thread_;
};
