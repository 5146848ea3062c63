// case: SIGTERM makes a watcher thread call exit(); the atexit handler frees a string under a sampler that nobody stops
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *label;
pthread_t sampler, watcher;
static volatile sig_atomic_t leaving;

static void *sample(void *unused) {
  for (;;) {
    puts(label);
    usleep(1000);
  }
}
static void *watch(void *unused) {
  while (!leaving)
    usleep(100000);
  exit(0);
}
static void farewell(void) { free(label); }
static void on_term(int sig) { leaving = 1; }

int main(void) {
  atexit(farewell);
  signal(SIGTERM, on_term);
  label = strdup("kitchen");
  pthread_create(&watcher, NULL, watch, NULL);
  pthread_create(&sampler, NULL, sample, NULL); // expect: missing-wait 'sampler'
  for (;;)
    sleep(1);
}
