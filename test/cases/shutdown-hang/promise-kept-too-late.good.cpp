// case: the promise is kept before the join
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
    release_.set_value();
    holder_.join();
  }

private:
  bool held_ = false;
  std::promise<void> release_;
  std::future<void> released_;
  std::thread holder_;
};
