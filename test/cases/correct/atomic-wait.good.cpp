// case: an atomic wait needs no mutex
// std: c++20

#include <atomic>
#include <thread>

class Epochs {
  std::atomic<int> epoch_{0};
  std::thread t_;
public:
  Epochs() : t_([this] { for (int e; (e = epoch_.load()) >= 0;) epoch_.wait(e); }) {}
  ~Epochs() { epoch_ = -1; epoch_.notify_all(); t_.join(); }
};
