// case: a semaphore that the shutdown takes and posts again is a lock, and waits for no thread
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

struct hub {
  pthread_t poller;
  sem_t gate;
  int users;
  char *buffer;
  volatile int quit;
};

static void *poll_hub(void *data) {
  struct hub *hub = data;
  while (!hub->quit)
    ++hub->buffer[0];
  return NULL;
}

void hub_start(struct hub *hub) {
  sem_init(&hub->gate, 0, 1);
  hub->buffer = malloc(8);
  pthread_create(&hub->poller, NULL, poll_hub, hub);
}

void hub_stop(struct hub *hub) {
  hub->quit = 1;
  sem_wait(&hub->gate);
  hub->users = 0;
  sem_post(&hub->gate);
  free(hub->buffer); // expect: shutdown-order 'buffer'
  pthread_join(hub->poller, NULL);
}
