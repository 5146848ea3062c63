// case: a write through a smart pointer destroys nothing
#include <atomic>
#include <memory>
#include <thread>

class Ticker {
public:
  Ticker() : quit_(new std::atomic<bool>(false)) {
    worker_ = std::thread([this] {
      while (!*quit_)
        std::this_thread::yield();
    });
  }

  ~Ticker() {
    *quit_ = true;
    worker_.join();
  }

private:
  std::shared_ptr<std::atomic<bool>> quit_;
  std::thread worker_;
};
