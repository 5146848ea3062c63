// case: the loop sleeps at an interruption point

#include <atomic>
#include <boost/thread/thread.hpp>

class Crawlers {
public:
  Crawlers() { for (int i = 0; i < 2; ++i) group_.create_thread([this] { crawl(); }); }
  ~Crawlers() { group_.interrupt_all(); group_.join_all(); }
private:
  void crawl() {
    for (;;) {
      ++pages_;
      boost::this_thread::sleep_for(boost::chrono::milliseconds(50));
    }
  }
  std::atomic<int> pages_{0};
  boost::thread_group group_;
};
