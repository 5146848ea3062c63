// case: the early unlock is on a branch that breaks; the flag is written under the mutex
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static pthread_mutex_t m = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t c = PTHREAD_COND_INITIALIZER;
static pthread_t t;
static int quit;

static void *run(void *a) {
  pthread_mutex_lock(&m);
  while (!quit)
    pthread_cond_wait(&c, &m);
  pthread_mutex_unlock(&m);
  return 0;
}

int w_start(void) { return pthread_create(&t, 0, run, 0); }

void w_stop(void) {
  pthread_mutex_lock(&m);
  do {
    if (quit) {
      pthread_mutex_unlock(&m);
      break;
    }
    quit = 1;
    pthread_cond_signal(&c);
    pthread_mutex_unlock(&m);
    pthread_join(t, 0);
  } while (0);
}
