// case: the error path calls the free function, which joins a thread that was never started
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct svc {
  pthread_t t;
  volatile int run;
};

static void *work(void *a) {
  struct svc *s = a;
  while (s->run)
    usleep(1);
  return 0;
}

void svc_free(struct svc *s) {
  s->run = 0;
  pthread_join(s->t, 0); // expect: invalid-transition 't'
  free(s);
}

struct svc *svc_new(void) {
  struct svc *s = calloc(1, sizeof *s);
  if (access("conf", R_OK))
    goto fail;
  s->run = 1;
  if (pthread_create(&s->t, 0, work, s))
    goto fail;
  return s;
fail:
  svc_free(s);
  return 0;
}
