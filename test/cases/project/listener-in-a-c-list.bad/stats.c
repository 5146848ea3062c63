#include <pthread.h>
#include "listeners.h"

static pthread_mutex_t guard;
static int events;

static void count(int event) {
  pthread_mutex_lock(&guard);
  events += event;
  pthread_mutex_unlock(&guard);
}

void stats_init(void) {
  pthread_mutex_init(&guard, NULL);
  listen_for(count); // expect-project: missing-stop listen_for
}

void stats_deinit(void) {
  pthread_mutex_destroy(&guard);
}
