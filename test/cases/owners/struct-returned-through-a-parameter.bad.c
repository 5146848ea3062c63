// case: a maker that returns its struct through a parameter gives it to no unseen function
#include <pthread.h>
#include <stdlib.h>

void log_line(const char *text);

struct agent {
  pthread_t poller;
  volatile int live;
  int rounds;
};

static void *poll_loop(void *data) {
  struct agent *agent = data;
  while (agent->live)
    ++agent->rounds;
  return NULL;
}

void agent_create(struct agent **made) {
  *made = calloc(1, sizeof **made);
  (*made)->live = 1;
  pthread_create(&(*made)->poller, NULL, poll_loop, *made); // expect: missing-stop 'poller'
}

void agent_destroy(struct agent *agent) {
  log_line("agent ends");
  free(agent);
}
