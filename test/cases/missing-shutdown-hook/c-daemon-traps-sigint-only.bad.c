// case: the daemon traps SIGINT only, so SIGTERM kills it before tuner_stop() joins the reaper and restores the settings
// std: gnu11

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

struct tuner {
  pthread_t reaper;
  atomic_bool reaping;
  atomic_int clients;
};

static void *reap_clients(void *arg) {
  struct tuner *tuner = arg;
  while (tuner->reaping) {
    tuner->clients = 0;
    usleep(50000);
  }
  return NULL;
}

static int tuner_start(struct tuner *tuner) {
  tuner->reaping = true;
  return pthread_create(&tuner->reaper, NULL, reap_clients, tuner);
}

static void tuner_stop(struct tuner *tuner) {
  tuner->reaping = false;
  pthread_join(tuner->reaper, NULL);
  puts("settings restored");
}

static volatile sig_atomic_t quitting;

static void on_quit(int number) {
  (void)number;
  quitting = 1;
}

int main(void) { // expect: missing-shutdown-hook 'main'
  struct tuner tuner = {0};
  signal(SIGINT, on_quit);
  if (tuner_start(&tuner) != 0)
    return 2;
  while (!quitting) {
    tuner.clients++;
    usleep(10000);
  }
  tuner_stop(&tuner);
  return 0;
}
