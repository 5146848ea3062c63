// case: EVRUN_ONCE blocks until there is an event
#include <ev.h>
#include <atomic>
#include <thread>
class Input {
public:
  void start(int fd) {
    loop_ = ev_loop_new(0);
    ev_io_init(&io_, ready, fd, EV_READ);
    ev_io_start(loop_, &io_);
    thread_ = std::thread([this] { while (!quit_) ev_run(loop_, EVRUN_ONCE); });
  }
  void stop() { quit_ = true; thread_.join(); ev_io_stop(loop_, &io_); ev_loop_destroy(loop_); } // expect: shutdown-hang 'thread_'
private:
  static void ready(struct ev_loop *, ev_io *, int) {}
  struct ev_loop *loop_ = nullptr;
  ev_io io_{};
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
