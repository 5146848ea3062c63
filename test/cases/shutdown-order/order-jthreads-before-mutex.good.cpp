// case: The jthreads are declared first, but the destructor body clears the vector and so joins them while everything is alive.
// std: c++20

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

class TilePainters {
public:
  explicit TilePainters(unsigned count) {
    painters_.reserve(count);
    while (count-- > 0)
      painters_.emplace_back(&TilePainters::paint, this);
  }

  ~TilePainters() {
    {
      std::lock_guard hold(guard_);
      finished_ = true;
    }
    wake_.notify_all();
    painters_.clear();
  }

  void request(unsigned tiles) {
    {
      std::lock_guard hold(guard_);
      pending_ += tiles;
    }
    wake_.notify_all();
  }

private:
  void paint() {
    std::unique_lock hold(guard_);
    for (;;) {
      wake_.wait(hold, [this] { return finished_ || pending_ > 0; });
      if (finished_)
        return;
      --pending_;
    }
  }

  bool finished_ = false;
  unsigned pending_ = 0;
  std::vector<std::jthread> painters_;
  std::mutex guard_;
  std::condition_variable wake_;
};
