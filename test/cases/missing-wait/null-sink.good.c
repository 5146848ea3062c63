// case: the thread is joined through a wrapper
#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define log_err(fmt, ...) fprintf(stderr, "error: " fmt "\n", ##__VA_ARGS__)

typedef struct {
    pthread_t id;
} os_thread;

struct sink {
    os_thread render_thread;
    atomic_int quit;
    float *mix;
    size_t frames;
    void (*pull)(float *, size_t);
};

static int os_thread_create(os_thread *t, void *(*fn)(void *), void *arg) {
    return -pthread_create(&t->id, NULL, fn, arg);
}

static void os_thread_reap(os_thread *t) {
    int e = pthread_join(t->id, NULL);
    if (e)
        log_err("join: %s", strerror(e));
}

static void *render(void *arg) {
    struct sink *s = arg;
    while (!atomic_load(&s->quit)) {
        memset(s->mix, 0, s->frames * 2 * sizeof(float));
        s->pull(s->mix, s->frames);
        usleep(s->frames * 1000 / 48);
    }
    return NULL;
}

struct sink *sink_load(size_t frames, void (*pull)(float *, size_t)) {
    struct sink *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->frames = frames;
    s->pull = pull;
    s->mix = calloc(frames * 2, sizeof(float));
    if (!s->mix)
        goto fail;
    if (os_thread_create(&s->render_thread, render, s) < 0)
        goto fail;
    return s;
fail:
    log_err("cannot load null sink");
    free(s->mix);
    free(s);
    return NULL;
}

void sink_unload(struct sink *s) {
    atomic_store(&s->quit, 1);
    os_thread_reap(&s->render_thread);
    free(s->mix);
    free(s);
}
