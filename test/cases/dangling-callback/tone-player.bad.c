// case: the thread is handed a local of a function that returns at once
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define log_err(fmt, ...) fprintf(stderr, "error: " fmt "\n", ##__VA_ARGS__)

struct player;

struct tone_args {
    struct player *p;
    int hz;
    int periods;
};

struct player {
    int dsp;
    pthread_t tid;
    bool playing;
    atomic_bool hush;
};

static void *play_thread(void *arg) {
    struct tone_args *a = arg;
    int16_t pcm[480];
    for (int n = 0; n < a->periods && !a->p->hush; n++) {
        for (int i = 0; i < 480; i++)
            pcm[i] = (i * a->hz / 24000) & 1 ? 8000 : -8000;
        if (write(a->p->dsp, pcm, sizeof pcm) < 0)
            break;
    }
    return NULL;
}

void player_init(struct player *p, int dsp) {
    memset(p, 0, sizeof *p);
    p->dsp = dsp;
}

int player_beep(struct player *p, int hz, int ms) {
    struct tone_args args = {p, hz, ms / 10};
    if (p->playing)
        return -EAGAIN;
    p->hush = false;
    int rc = pthread_create(&p->tid, NULL, play_thread, &args); // expect: dangling-callback 'play_thread'
    if (rc) {
        log_err("beep: %s", strerror(rc));
        return -rc;
    }
    p->playing = true;
    return 0;
}

void player_stop(struct player *p) {
    if (!p->playing)
        return;
    p->hush = true;
    pthread_join(p->tid, NULL);
    p->playing = false;
}
