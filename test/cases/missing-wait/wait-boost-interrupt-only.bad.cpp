// case: the Boost thread is interrupted and then silently detached

#include <boost/thread/thread.hpp>
#include <vector>

class Collector {
public:
  Collector() : gc_(&Collector::loop, this) {}
  ~Collector() {
    gc_.interrupt(); // expect: missing-wait gc_
  }
private:
  void loop() { for (;;) { junk_.clear(); boost::this_thread::interruption_point(); } }
  std::vector<int> junk_;
  boost::thread gc_;
};
