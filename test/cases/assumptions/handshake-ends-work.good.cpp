// case: the destructor polls a flag that the detached thread sets last
// verdict: undecided
#include <atomic>
#include <thread>
#include <unistd.h>

class Importer {
public:
  Importer() {
    std::thread([this] {
      ++rows_;
      done_ = true;
    }).detach();
  }
  ~Importer() {
    while (!done_)
      usleep(1000);
  }

private:
  int rows_ = 0;
  std::atomic<bool> done_{false};
};
