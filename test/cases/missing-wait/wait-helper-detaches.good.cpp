// case: the helper joins

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

static void retire(std::thread &t) {
  if (t.joinable()) t.join();
}
class Follower {
public:
  Follower() : tail_([this] { while (on_) { text_ += '.'; std::this_thread::sleep_for(std::chrono::milliseconds(10)); } }) {}
  ~Follower() { on_ = false; retire(tail_); }
private:
  std::atomic<bool> on_{true};
  std::string text_;
  std::thread tail_;
};
