// case: when the second thread cannot start, the first is left running on a freed struct
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct duplex {
  pthread_t capture, render;
  atomic_int on;
  atomic_int backlog;
  unsigned period_us;
} duplex;

static void *capture_loop(void *u) {
  duplex *d = u;
  while (d->on) {
    d->backlog += 64;
    usleep(d->period_us);
  }
  return NULL;
}

static void *render_loop(void *u) {
  duplex *d = u;
  while (d->on) {
    if (d->backlog >= 64) d->backlog -= 64;
    usleep(d->period_us);
  }
  return NULL;
}

int duplex_open(duplex **out, unsigned rate) {
  duplex *d;
  int rc;

  if (rate < 8000 || !(d = calloc(1, sizeof(duplex)))) return -1;
  d->period_us = 64000000u / rate;
  d->on = 1;

  rc = pthread_create(&d->capture, NULL, capture_loop, d);
  if (rc) goto release;
  rc = pthread_create(&d->render, NULL, render_loop, d);
  if (rc) goto release; // expect: skipped-cleanup 'capture'
  *out = d;
  return 0;

release:
  free(d);
  return -rc;
}

void duplex_close(duplex *d) {
  d->on = 0;
  pthread_join(d->render, NULL);
  pthread_join(d->capture, NULL);
  free(d);
}
