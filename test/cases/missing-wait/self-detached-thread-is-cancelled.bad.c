// case: the thread detaches itself; its owner cancels it, and at once frees what it uses
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct meter {
  pthread_t sampler;
  long samples;
};

static void *sample(void *arg) {
  pthread_detach(pthread_self());
  struct meter *m = arg;
  for (;;) {
    ++m->samples;
    sleep(1);
  }
}

void meter_start(struct meter *m) { pthread_create(&m->sampler, NULL, sample, m); }

void meter_free(struct meter *m) {
  pthread_cancel(m->sampler); // expect: missing-wait 'sampler'
  free(m);
}
