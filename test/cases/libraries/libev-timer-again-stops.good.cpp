// case: ev_timer_again with a repeat of 0 stops the timer
#include <ev.h>
class Watchdog {
public:
  explicit Watchdog(struct ev_loop *loop) : loop_(loop) {}
  void start() { ev_init(&timer_, bark); timer_.data = this; timer_.repeat = 1; ev_timer_again(loop_, &timer_); }
  void stop() { timer_.repeat = 0; ev_timer_again(loop_, &timer_); }
  ~Watchdog() { stop(); }
private:
  static void bark(struct ev_loop *, ev_timer *w, int) { ++static_cast<Watchdog *>(w->data)->barks_; }
  struct ev_loop *loop_;
  ev_timer timer_{};
  int barks_ = 0;
};
