// case: interrupted Boost threads never reach an interruption point

#include <atomic>
#include <boost/thread/thread.hpp>
#include <chrono>
#include <thread>

class Crawlers {
public:
  Crawlers() { for (int i = 0; i < 2; ++i) group_.create_thread([this] { crawl(); }); }
  ~Crawlers() { group_.interrupt_all(); group_.join_all(); } // expect: shutdown-hang group_
private:
  void crawl() {
    for (;;) {
      ++pages_;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
  std::atomic<int> pages_{0};
  boost::thread_group group_;
};
