// case: the wait's predicate ignores the stop flag, so notified workers sleep again

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

class Resizer {
public:
  Resizer() { for (auto &t : crew_) t = std::thread(&Resizer::work, this); }
  ~Resizer() {
    { std::scoped_lock l(m_); ending_ = true; }
    cv_.notify_all();
    for (auto &t : crew_) t.join(); // expect: shutdown-hang crew_
  }
  void submit(int id) { std::scoped_lock l(m_); ids_.push_back(id); cv_.notify_one(); }
private:
  void work() {
    while (true) {
      std::unique_lock l(m_);
      cv_.wait(l, [this] { return !ids_.empty(); });
      if (ending_) break;
      ids_.pop_front();
    }
  }
  std::mutex m_;
  std::condition_variable cv_;
  std::deque<int> ids_;
  bool ending_ = false;
  std::array<std::thread, 3> crew_;
};
