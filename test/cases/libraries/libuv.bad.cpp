// case: a timer stays in the loop, a thread is not joined, and only SIGINT is watched
// pkg: libuv
#include <atomic>
#include <uv.h>

struct Pulse {
  void start(uv_loop_t* loop) {
    uv_timer_init(loop, &timer_);
    timer_.data = this;
    uv_timer_start(&timer_, &Pulse::tick, 0, 1000); // expect: missing-stop timer_
  }
  void stop() {}
  static void tick(uv_timer_t* timer) { ++static_cast<Pulse*>(timer->data)->ticks_; }
  int ticks_ = 0;
  uv_timer_t timer_;
};

struct Worker {
  void start() { uv_thread_create(&thread_, &Worker::loop, this); }
  void stop() {
    done_ = true; // expect: missing-wait thread_
  }
  static void loop(void* self) {
    while (!static_cast<Worker*>(self)->done_) uv_sleep(1);
  }
  std::atomic<bool> done_{false};
  uv_thread_t thread_;
};

static void quit(uv_signal_t* watcher, int) { uv_stop(watcher->loop); }

int main() { // expect: missing-shutdown-hook main
  uv_loop_t* loop = uv_default_loop();
  Pulse pulse;
  pulse.start(loop);
  uv_signal_t watcher;
  uv_signal_init(loop, &watcher);
  uv_signal_start(&watcher, quit, SIGINT);
  uv_run(loop, UV_RUN_DEFAULT);
  pulse.stop();
  uv_run(loop, UV_RUN_NOWAIT);
}
