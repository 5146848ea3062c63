// case: joins in std::for_each are part of the shutdown, here over a pointer container
#include <algorithm>
#include <boost/ptr_container/ptr_vector.hpp>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

class Crew {
public:
  void start() {
    running_ = true;
    hands_.push_back(new std::thread([this] {
      std::unique_lock<std::mutex> hold(mutex_);
      while (running_) changed_.wait(hold);
    }));
  }

  void stop() {
    running_ = false;
    changed_.notify_all();
    std::for_each(hands_.begin(), hands_.end(),
                  [](std::thread &hand) { hand.join(); }); // expect: shutdown-hang miss its wake-up
  }

private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool running_ = false;
  boost::ptr_vector<std::thread> hands_;
};
