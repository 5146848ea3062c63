// case: run_update() joins the thread only if it was created
// std: gnu11

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static atomic_bool agent_done;
static atomic_int blocks_fetched;

static int agent_init(const char *device_name) {
  return device_name ? 0 : -1;
}

static void *agent_main(void *unused) {
  (void)unused;
  while (!agent_done) {
    blocks_fetched++;
    usleep(1000);
  }
  return NULL;
}

static int run_update(const char *device_name) {
  pthread_t agent_thread;
  int status = agent_init(device_name);

  if (status == 0)
    status = pthread_create(&agent_thread, NULL, agent_main, NULL);

  if (status == 0) {
    while (blocks_fetched < 10)
      usleep(1000);
  } else {
    fputs("the update could not begin\n", stderr);
  }

  agent_done = true;
  if (status == 0)
    pthread_join(agent_thread, NULL);
  return status;
}

int main(int argc, char **argv) {
  return run_update(argc > 1 ? argv[1] : NULL) == 0 ? 0 : 2;
}
