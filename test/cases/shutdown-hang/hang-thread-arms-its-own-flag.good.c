// case: the start returns only once the thread has set its flag
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static pthread_t beacon;
static atomic_bool beaming;

static void *beam(void *unused) {
  beaming = 1;
  while (beaming)
    usleep(1000);
  return unused;
}

void beacon_start(void) {
  pthread_create(&beacon, NULL, beam, NULL);
  while (!beaming)
    usleep(100);
}

void beacon_stop(void) {
  beaming = 0;
  pthread_join(beacon, NULL);
}
