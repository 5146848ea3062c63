// case: the stream descriptor takes the timer's descriptor over, and stop() closes it
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <sys/timerfd.h>

class WallClock {
public:
  explicit WallClock(asio::io_context &io) : stream_(io) {}
  void start(const itimerspec &when) {
    fd_ = timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK);
    stream_.assign(fd_);
    timerfd_settime(fd_, TFD_TIMER_ABSTIME, &when, nullptr);
  }
  void stop() { stream_.close(); }

private:
  int fd_ = -1;
  asio::posix::stream_descriptor stream_;
};
