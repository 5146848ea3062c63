// case: a thread that gives up clears the flag that guards its join
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct clock {
  _Atomic int running;
  pthread_t thread;
};

static void *tick(void *data) {
  struct clock *clock = data;
  while (1) {
    if (!clock->running)
      break;
    if (write(1, ".", 1) < 0)
      break;
  }
  clock->running = 0;
  return NULL;
}

void clock_start(struct clock *clock) {
  clock->running = 1;
  if (pthread_create(&clock->thread, NULL, tick, clock))
    clock->thread = 0;
}

void clock_destroy(struct clock *clock) {
  if (!clock->running)
    return; // expect: skipped-cleanup 'thread'
  clock->running = 0;
  pthread_join(clock->thread, NULL);
  free(clock);
}
