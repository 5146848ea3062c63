// case: the detached thread touches only state that it co-owns

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

class Prefetch {
  struct State { std::atomic<bool> cancel{false}; std::atomic<int> got{0}; };
  std::shared_ptr<State> s_ = std::make_shared<State>();
public:
  void start() { std::thread([s = s_] { while (!s->cancel) { ++s->got; std::this_thread::sleep_for(std::chrono::milliseconds(5)); } }).detach(); }
  ~Prefetch() { s_->cancel = true; }
};
