// case: main waits for a thread that SIGINT or an error ends, and SIGTERM is not handled
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t done;

static int read_sample(void) { return write(1, ".", 1); }

static void on_signal(int number) { done = 1; }

static void *receive(void *unused) {
  while (!done) {
    if (read_sample() < 0)
      done = 1;
    usleep(1000);
  }
  return NULL;
}

int main(void) { // expect: missing-shutdown-hook SIGTERM
  pthread_t receiver;
  signal(SIGINT, on_signal);
  pthread_create(&receiver, NULL, receive, NULL);
  pthread_join(receiver, NULL);
  close(1);
  return 0;
}
