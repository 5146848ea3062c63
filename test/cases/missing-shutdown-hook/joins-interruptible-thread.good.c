// case: main waits for a thread that SIGINT, SIGTERM or an error ends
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

int main(void) {
  pthread_t receiver;
  signal(SIGINT, on_signal);
  signal(SIGTERM, on_signal);
  pthread_create(&receiver, NULL, receive, NULL);
  pthread_join(receiver, NULL);
  close(1);
  return 0;
}
