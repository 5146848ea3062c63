// case: a watcher outlives its object, and only SIGINT ends the loop
#include <csignal>
#include <ev.h>

class Reader {
public:
  Reader(struct ev_loop *loop, int fd) : loop_(loop) {
    ev_io_init(&input_, readable, fd, EV_READ);
    input_.data = this;
    ev_io_start(loop_, &input_); // expect: missing-stop input_
  }

private:
  static void readable(struct ev_loop *, ev_io *watcher, int) {
    ++static_cast<Reader *>(watcher->data)->reads_;
  }

  struct ev_loop *loop_;
  ev_io input_;
  long reads_ = 0;
};

static void quit(struct ev_loop *loop, ev_signal *, int) { ev_break(loop, EVBREAK_ALL); }

int main() { // expect: missing-shutdown-hook SIGINT
  struct ev_loop *loop = ev_default_loop(0);
  Reader reader(loop, 0);
  ev_signal ending;
  ev_signal_init(&ending, quit, SIGINT);
  ev_signal_start(loop, &ending);
  ev_run(loop, 0);
}
