// case: the wrapper can also detach, but this thread is joined, and too late
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct worker {
  pthread_t id;
  int detached;
};

static void worker_run(struct worker *w, void *(*body)(void *), void *data) {
  if (w->detached) {
    pthread_create(&w->id, NULL, body, data);
    pthread_detach(w->id);
  } else {
    pthread_create(&w->id, NULL, body, data);
  }
}

struct meter {
  struct worker sampler;
  atomic_int on;
  int *samples;
};

static void *sample(void *argument) {
  struct meter *m = argument;
  while (m->on)
    m->samples[0]++;
  return NULL;
}

void meter_start(struct meter *m) {
  m->samples = calloc(8, sizeof(int));
  m->on = 1;
  worker_run(&m->sampler, sample, m);
}

void meter_stop(struct meter *m) {
  m->on = 0;
  free(m->samples); // expect: shutdown-order 'samples'
  if (!m->sampler.detached)
    pthread_join(m->sampler.id, NULL);
}
