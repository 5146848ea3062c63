// case: the id from pthread_create is dropped, and the one that the thread stores is joined
#include <pthread.h>
#include <stdlib.h>

struct tally {
  int *total;
};

struct meter {
  pthread_t id;
  pthread_barrier_t started;
  struct tally *tally;
};

static void *meter_run(void *data) {
  struct meter *meter = data;
  meter->id = pthread_self();
  pthread_barrier_wait(&meter->started);
  for (int i = 0; i < 1000; ++i)
    ++*meter->tally->total;
  return NULL;
}

void meter_add_worker(struct meter *meter) {
  pthread_t unused;
  pthread_create(&unused, NULL, meter_run, meter);
  pthread_barrier_wait(&meter->started);
}

void meter_close(struct meter *meter) {
  pthread_join(meter->id, NULL);
  free(meter->tally->total);
}
