// case: the inner polling loop never reads the stop flag
#include <pthread.h>
#include <unistd.h>

struct svc {
  volatile int run, ready;
  pthread_t t;
};

static void *work(void *a) {
  struct svc *s = a;
  while (s->run) {
    while (!s->ready)
      usleep(100);
    s->ready = 0;
  }
  return 0;
}

void svc_start(struct svc *s) {
  s->run = 1;
  pthread_create(&s->t, 0, work, s);
}

void svc_kick(struct svc *s) { s->ready = 1; }

void svc_stop(struct svc *s) {
  s->run = 0;
  pthread_join(s->t, 0); // expect: shutdown-hang 't'
}
