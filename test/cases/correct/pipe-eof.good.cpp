// case: closing the write end before the join gives the reader end of file

#include <thread>
#include <unistd.h>

class Capture {
  int ends_[2] = {-1, -1};
  std::thread t_;
public:
  Capture() {
    if (pipe(ends_) == 0) t_ = std::thread([this] { char c; while (::read(ends_[0], &c, 1) > 0) {} });
  }
  ~Capture() {
    ::close(ends_[1]);
    if (t_.joinable()) t_.join();
    ::close(ends_[0]);
  }
};
