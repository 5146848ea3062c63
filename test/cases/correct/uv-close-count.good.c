// case: the second close callback frees the owner
// pkg: libuv

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <uv.h>

struct pair {
    uv_timer_t beat, limit;
    int open;
};

static void closed(uv_handle_t *h) {
    struct pair *p = h->data;
    if (--p->open == 0) {
        free(p);
    }
}

static void beat(uv_timer_t *t) {
    puts("beat");
}

static void expire(uv_timer_t *t) {
    struct pair *p = t->data;
    uv_close((uv_handle_t *)&p->beat, closed);
    uv_close((uv_handle_t *)t, closed);
}

int beat_for(uv_loop_t *l, unsigned ms) {
    struct pair *p = malloc(sizeof *p);
    if (!p) {
        return UV_ENOMEM;
    }
    uv_timer_init(l, &p->beat);
    uv_timer_init(l, &p->limit);
    p->beat.data = p->limit.data = p;
    p->open = 2;
    uv_timer_start(&p->beat, beat, 5, 5);
    uv_timer_start(&p->limit, expire, ms, 0);
    return 0;
}
