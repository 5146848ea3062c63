// case: a libuv signal handle closes every handle
// pkg: libuv

#include <csignal>
#include <cstdio>
#include <uv.h>

int main() {
  uv_loop_t *loop = uv_default_loop();
  uv_timer_t tick;
  uv_timer_init(loop, &tick);
  uv_timer_start(&tick, [](uv_timer_t *) { std::puts("tick"); }, 0, 1000);
  uv_signal_t term;
  uv_signal_init(loop, &term);
  uv_signal_start_oneshot(&term, [](uv_signal_t *s, int) {
    uv_walk(s->loop, [](uv_handle_t *h, void *) { if (!uv_is_closing(h)) uv_close(h, nullptr); }, nullptr);
  }, SIGTERM);
  uv_run(loop, UV_RUN_DEFAULT);
  return uv_loop_close(loop);
}
