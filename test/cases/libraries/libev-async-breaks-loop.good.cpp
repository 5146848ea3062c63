// case: the destructor signals a watcher whose callback breaks the loop that it is handed
#include <ev.h>
#include <thread>

static void leave(struct ev_loop *loop, ev_async *, int) { ev_break(loop, EVBREAK_ALL); }

class Pump {
public:
  Pump() : loop_(ev_loop_new(0)) {
    ev_async_init(&bell_, leave);
    ev_async_start(loop_, &bell_);
    thread_ = std::thread([this] { ev_run(loop_, 0); });
  }
  ~Pump() {
    ev_async_send(loop_, &bell_);
    thread_.join();
    ev_loop_destroy(loop_);
  }

private:
  struct ev_loop *loop_;
  ev_async bell_;
  std::thread thread_;
};
