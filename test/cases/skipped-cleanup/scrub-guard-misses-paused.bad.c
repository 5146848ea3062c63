// case: stop returns early unless the state is RUNNING, though a paused scrub still has its thread
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

typedef enum { SCRUB_IDLE, SCRUB_RUNNING, SCRUB_PAUSED, SCRUB_STOPPING } scrub_state;

struct scrub {
    _Atomic scrub_state state;
    pthread_t worker;
    int dev;
    off_t cursor;
};

static void *scrub_thread(void *arg)
{
    struct scrub *s = arg;
    char sector[512];

    while (s->state != SCRUB_STOPPING) {
        if (s->state == SCRUB_RUNNING) {
            ssize_t n = pread(s->dev, sector, sizeof sector, s->cursor);
            s->cursor = n > 0 ? s->cursor + n : 0;
        }
        usleep(1000);
    }
    return NULL;
}

int scrub_start(struct scrub *s, int dev)
{
    if (s->state != SCRUB_IDLE)
        return -1;
    s->dev = dev;
    s->state = SCRUB_RUNNING;
    if (pthread_create(&s->worker, NULL, scrub_thread, s)) {
        s->state = SCRUB_IDLE;
        return -1;
    }
    return 0;
}

void scrub_throttle(struct scrub *s, int busy)
{
    if (busy && s->state == SCRUB_RUNNING)
        s->state = SCRUB_PAUSED;
    else if (!busy && s->state == SCRUB_PAUSED)
        s->state = SCRUB_RUNNING;
}

void scrub_stop(struct scrub *s)
{
    if (s->state != SCRUB_RUNNING)
        return; // expect: skipped-cleanup 'worker'
    s->state = SCRUB_STOPPING;
    pthread_join(s->worker, NULL);
    s->state = SCRUB_IDLE;
}
