// case: the finding names the object that is deleted, not its first part to die
#include <atomic>
#include <string>
#include <thread>

struct Cache {
  std::string last;
};

class Sweeper {
public:
  void start() {
    cache_ = new Cache;
    worker_ = std::thread([this] {
      while (!done_)
        cache_->last.clear();
    });
  }
  void stop() {
    delete cache_; // expect: shutdown-order 'cache_' is destroyed
    done_ = true;
    worker_.join();
  }

private:
  Cache *cache_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
