// case: a stop that comes before the thread has begun is overwritten, and the join never returns
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static pthread_t beacon;
static atomic_bool beaming;

static void *beam(void *unused) {
  beaming = 1; // note: set it before the thread is started
  while (beaming)
    usleep(1000);
  return unused;
}

void beacon_start(void) { pthread_create(&beacon, NULL, beam, NULL); }

void beacon_stop(void) {
  beaming = 0;
  pthread_join(beacon, NULL); // expect: shutdown-hang can overwrite the request
}
