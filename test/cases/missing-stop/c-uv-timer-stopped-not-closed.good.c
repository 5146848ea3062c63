// case: peer_free() closes the embedded timer and frees the struct in the close callback
// pkg: libuv
// std: gnu11

#include <stdlib.h>
#include <uv.h>

struct peer {
  uv_timer_t idle;
  unsigned quiet_ticks;
};

static void on_idle(uv_timer_t *timer) {
  struct peer *peer = timer->data;
  peer->quiet_ticks++;
}

struct peer *peer_new(uv_loop_t *loop) {
  struct peer *peer = calloc(1, sizeof *peer);
  if (!peer)
    return NULL;
  uv_timer_init(loop, &peer->idle);
  peer->idle.data = peer;
  uv_timer_start(&peer->idle, on_idle, 5, 5);
  return peer;
}

static void on_closed(uv_handle_t *handle) { free(handle->data); }

void peer_free(struct peer *peer) {
  if (!peer)
    return;
  uv_timer_stop(&peer->idle);
  uv_close((uv_handle_t *)&peer->idle, on_closed);
}

int main(void) {
  uv_loop_t loop;
  if (uv_loop_init(&loop) != 0)
    return 2;
  for (int i = 0; i < 2; i++) {
    struct peer *peer = peer_new(&loop);
    uv_run(&loop, UV_RUN_ONCE);
    peer_free(peer);
  }
  uv_run(&loop, UV_RUN_DEFAULT);
  return uv_loop_close(&loop) == 0 ? 0 : 1;
}
