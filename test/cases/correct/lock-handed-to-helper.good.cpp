// case: the helper unlocks the caller's lock before it joins

#include <condition_variable>
#include <mutex>
#include <thread>

class Batcher {
  std::mutex m_;
  std::condition_variable cv_;
  bool end_ = false;
  std::thread t_;
  void finish(std::unique_lock<std::mutex> &l) { end_ = true; l.unlock(); cv_.notify_one(); t_.join(); }
public:
  Batcher() { t_ = std::thread([this] { std::unique_lock l(m_); while (!end_) cv_.wait(l); }); }
  ~Batcher() { std::unique_lock l(m_); finish(l); }
};
