// case: the function that frees a struct does not wait for the detached thread that reads it
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct meter {
  _Bool quit;
  int ticks;
};

static void *count(void *given) {
  struct meter *meter = given;
  while (!meter->quit) {
    ++meter->ticks;
    sleep(1);
  }
  return NULL;
}

void meter_start(struct meter *meter) {
  pthread_t counter;
  pthread_create(&counter, NULL, count, meter);
  pthread_detach(counter); // expect: missing-wait detached
}

void meter_free(struct meter *meter) {
  meter->quit = 1;
  free(meter);
}
