// case: quit is zero from memset and set only by the stop that joins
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

int w_init(struct w *w) {
  memset(w, 0, sizeof *w);
  return pthread_create(&w->t, 0, run, w);
}

void w_fini(struct w *w) {
  if (w->quit)
    return;
  w->quit = 1;
  pthread_join(w->t, 0);
}
