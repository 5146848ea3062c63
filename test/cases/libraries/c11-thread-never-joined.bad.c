// case: a C11 thread is told to stop, and its struct is freed without a join
#include <stdatomic.h>
#include <stdlib.h>
#include <threads.h>

struct meter {
  thrd_t thread;
  atomic_bool running;
  long samples;
};

static int sample(void *data) {
  struct meter *meter = data;
  while (meter->running)
    ++meter->samples;
  return 0;
}

void meter_start(struct meter *meter) {
  meter->running = 1;
  thrd_create(&meter->thread, sample, meter);
}

void meter_free(struct meter *meter) {
  meter->running = 0; // expect: missing-wait 'thread'
  free(meter);
}
