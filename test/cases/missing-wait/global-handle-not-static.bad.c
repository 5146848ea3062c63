// case: probe_stop cancels its thread and frees its buffer with no join; it is reported only if 'probe_thread' is static
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

pthread_t probe_thread;
static char *line;

static void *probe(void *unused) {
  for (;;) {
    snprintf(line, 32, "%d", rand());
    usleep(1000);
  }
}
void probe_start(void) {
  line = malloc(32);
  pthread_create(&probe_thread, NULL, probe, NULL);
}
void probe_stop(void) {
  pthread_cancel(probe_thread); // expect: missing-wait 'probe_thread'
  free(line);
}

static volatile sig_atomic_t leaving;
static void on_term(int sig) { leaving = 1; }
static void *watch(void *unused) {
  while (!leaving)
    usleep(100000);
  exit(0);
}

int main(void) {
  pthread_t watcher;
  signal(SIGTERM, on_term);
  atexit(probe_stop);
  probe_start();
  pthread_create(&watcher, NULL, watch, NULL);
  for (;;)
    sleep(1);
}
