// case: started is set only after a successful create
#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct w {
  pthread_t t;
  int started;
  atomic_int quit;
};

static void *run(void *a) {
  struct w *w = a;
  while (!w->quit)
    sleep(1);
  return 0;
}

int w_start(struct w *w) {
  if (!w->started) {
    w->quit = 0;
    if (pthread_create(&w->t, 0, run, w))
      return -1;
    w->started = 1;
  }
  return 0;
}

void w_stop(struct w *w) {
  if (w->started) {
    w->quit = 1;
    pthread_join(w->t, 0);
    w->started = 0;
  }
}
