// case: a free helper detaches the thread that still reads the object

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

static void retire(std::thread &t) {
  if (t.joinable()) t.detach();
}
class Follower {
public:
  Follower() : tail_([this] { while (on_) { text_ += '.'; std::this_thread::sleep_for(std::chrono::milliseconds(10)); } }) {}
  ~Follower() { on_ = false; retire(tail_); } // expect: missing-wait tail_
private:
  std::atomic<bool> on_{true};
  std::string text_;
  std::thread tail_;
};
