// case: quit is zero from calloc and set only by the stop that joins
#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct w {
  pthread_t t;
  atomic_int quit;
};

static void *run(void *a) {
  struct w *w = a;
  while (!w->quit)
    sleep(1);
  return 0;
}

struct w *w_new(void) {
  struct w *w = calloc(1, sizeof *w);
  if (!w)
    return 0;
  if (pthread_create(&w->t, 0, run, w)) {
    free(w);
    return 0;
  }
  return w;
}

void w_stop(struct w *w) {
  if (w->quit)
    return;
  w->quit = 1;
  pthread_join(w->t, 0);
}

void w_free(struct w *w) {
  w_stop(w);
  free(w);
}
