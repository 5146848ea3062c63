// case: the thread clears the flag only after the shutdown has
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
    sleep(1);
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
    return;
  clock->running = 0;
  pthread_join(clock->thread, NULL);
  free(clock);
}
