// case: the thread is never joined and main frees its data
#include <stdlib.h>
#include <unistd.h>
#include <signal.h>
#include <pthread.h>
static volatile sig_atomic_t quit;

static void on_sig(int s) { quit = 1; }

static void *w(void *a) {
  char *b = a;
  while (!quit) {
    b[0]++;
    sleep(1);
  }
  return 0;
}

static void start_worker(char *b) {
  pthread_t t;
  pthread_create(&t, 0, w, b);
}

int main(void) {
  signal(SIGINT, on_sig);
  signal(SIGTERM, on_sig);
  char *b = malloc(9);
  start_worker(b); // expect: missing-wait 'pthread_create'
  while (!quit)
    sleep(1);
  free(b);
}
