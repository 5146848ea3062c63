// case: the callback casts its first-member handle to the owner; both timers are closed
// pkg: libuv
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

typedef struct {
  uv_timer_t poll, limit;
} J;

static void late(uv_timer_t *t) { puts("late"); }

static void tick(uv_timer_t *t) {
  J *j = (J *)t;
  uv_timer_start(&j->limit, late, 50, 50);
}

void j_init(J *j, uv_loop_t *l) {
  uv_timer_init(l, &j->poll);
  uv_timer_init(l, &j->limit);
  j->poll.data = j;
  uv_timer_start(&j->poll, tick, 9, 9);
}

void j_end(J *j) {
  uv_close((uv_handle_t *)&j->poll, 0);
  uv_close((uv_handle_t *)&j->limit, 0);
}
