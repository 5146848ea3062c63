// case: the reactor sleeps in epoll_wait(-1) and stop() only sets its flag

#include <atomic>
#include <cstdio>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <thread>
#include <unistd.h>

class Reactor {
public:
  Reactor() : epoll_(::epoll_create1(EPOLL_CLOEXEC)), wakeup_(::eventfd(0, EFD_CLOEXEC)) { watch(wakeup_); }
  ~Reactor() {
    stop();
    ::close(wakeup_);
    ::close(epoll_);
  }

  void watch(int fd) {
    epoll_event interest{};
    interest.events = EPOLLIN | EPOLLET;
    interest.data.fd = fd;
    ::epoll_ctl(epoll_, EPOLL_CTL_ADD, fd, &interest);
  }

  void start() { loop_ = std::thread(&Reactor::dispatch, this); }

  void stop() {
    quit_ = true;
    if (loop_.joinable())
      loop_.join(); // expect: shutdown-hang 'loop_'
  }

private:
  void dispatch() {
    epoll_event ready[16];
    while (!quit_) {
      const int count = ::epoll_wait(epoll_, ready, 16, -1);
      for (int i = 0; i < count; ++i)
        if (ready[i].data.fd != wakeup_)
          std::printf("descriptor %d is readable\n", ready[i].data.fd);
    }
  }

  const int epoll_;
  const int wakeup_;
  std::atomic<bool> quit_{false};
  std::thread loop_;
};
