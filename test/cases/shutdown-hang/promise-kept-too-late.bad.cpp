// case: the thread waits for a promise that is kept only after the join
#include <future>
#include <thread>

class Lease {
public:
  Lease() {
    released_ = release_.get_future();
    holder_ = std::thread([this] {
      held_ = true;
      released_.wait();
    });
  }
  ~Lease() {
    holder_.join(); // expect: shutdown-hang holder_
    release_.set_value();
  }

private:
  bool held_ = false;
  std::promise<void> release_;
  std::future<void> released_;
  std::thread holder_;
};
