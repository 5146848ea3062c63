// case: the pacer is freed in the close callback
// pkg: libuv
#include <stdlib.h>
#include <uv.h>

typedef struct pacer_s {
  uv_timer_t tick;
  unsigned tokens;
  unsigned burst;
  unsigned rate;
} pacer_t;

static void on_tick(uv_timer_t* h) {
  pacer_t* pc = h->data;

  pc->tokens += pc->rate;
  if (pc->tokens > pc->burst)
    pc->tokens = pc->burst;
}

static void on_closed(uv_handle_t* h) {
  free(h->data);
}

pacer_t* pacer_new(uv_loop_t* loop, unsigned rate, unsigned burst) {
  pacer_t* pc;

  if (rate == 0 || burst < rate)
    return NULL;

  pc = malloc(sizeof(*pc));
  if (pc == NULL)
    return NULL;

  pc->rate = rate;
  pc->tokens = pc->burst = burst;
  uv_timer_init(loop, &pc->tick);
  pc->tick.data = pc;
  uv_timer_start(&pc->tick, on_tick, 100, 100);
  return pc;
}

int pacer_take(pacer_t* pc, unsigned n) {
  if (pc->tokens < n)
    return UV_EAGAIN;
  pc->tokens -= n;
  return 0;
}

void pacer_delete(pacer_t* pc) {
  uv_timer_stop(&pc->tick);
  uv_close((uv_handle_t*) &pc->tick, on_closed);
}
