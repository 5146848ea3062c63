// case: a loop that only fatal errors end is a service's run
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void *sweep(void *unused) {
  for (;;) sleep(5);
  return unused;
}

int main(void) { // expect: missing-shutdown-hook SIGTERM
  pthread_t sweeper;
  pthread_create(&sweeper, NULL, sweep, NULL);
  for (;;) {
    if (usleep(1000) < 0) exit(EXIT_FAILURE);
  }
}
