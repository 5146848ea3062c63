// case: C11 threads with thrd_success turned into a truth value

#define _GNU_SOURCE
#include <threads.h>

struct gate {
    mtx_t m;
    cnd_t c;
    int shut;
    thrd_t t;
};

static int keeper(void *p) {
    struct gate *g = p;
    mtx_lock(&g->m);
    while (!g->shut) {
        cnd_wait(&g->c, &g->m);
    }
    mtx_unlock(&g->m);
    return 0;
}

static int ok(int r) {
    return r == thrd_success;
}

int gate_init(struct gate *g) {
    g->shut = 0;
    if (!ok(mtx_init(&g->m, mtx_plain))) {
        return 0;
    }
    if (ok(cnd_init(&g->c))) {
        if (ok(thrd_create(&g->t, keeper, g))) {
            return 1;
        }
        cnd_destroy(&g->c);
    }
    mtx_destroy(&g->m);
    return 0;
}

void gate_fini(struct gate *g) {
    mtx_lock(&g->m);
    cnd_signal(&g->c);
    g->shut = 1;
    mtx_unlock(&g->m);
    thrd_join(g->t, NULL);
    cnd_destroy(&g->c);
    mtx_destroy(&g->m);
}
