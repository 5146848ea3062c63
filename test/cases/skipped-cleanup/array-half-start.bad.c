// case: a failed create frees the pool under the workers already running
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct pool {
  pthread_t t[4];
  volatile int quit;
};

static void *work(void *a) {
  struct pool *p = a;
  while (!p->quit)
    usleep(1);
  return 0;
}

struct pool *pool_new(void) {
  struct pool *p = calloc(1, sizeof *p);
  for (int i = 0; i < 4; i++)
    if (pthread_create(&p->t[i], 0, work, p)) {
      free(p); // expect: skipped-cleanup 't'
      return 0;
    }
  return p;
}

void pool_free(struct pool *p) {
  p->quit = 1;
  for (int i = 0; i < 4; i++)
    pthread_join(p->t[i], 0);
  free(p);
}
