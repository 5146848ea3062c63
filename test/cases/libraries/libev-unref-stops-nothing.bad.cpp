// case: ev_unref stops no watcher, so the loop keeps a pointer into the dead object
#include <ev.h>
class Input {
public:
  explicit Input(struct ev_loop *loop) : loop_(loop) {}
  void start(int fd) { ev_io_init(&io_, ready, fd, EV_READ); io_.data = this; ev_io_start(loop_, &io_); } // expect: missing-stop 'io_'
  void stop() { ev_unref(loop_); }
  int reads = 0;
private:
  static void ready(struct ev_loop *, ev_io *w, int) { ++static_cast<Input *>(w->data)->reads; }
  struct ev_loop *loop_;
  ev_io io_{};
};
