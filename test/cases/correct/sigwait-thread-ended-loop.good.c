// case: main joins only after the sigwait thread has set the flag and is leaving
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static int l;
static atomic_int stop;

static void *sigs(void *a) {
  int s;
  for (;;) {
    sigwait(a, &s);
    if (s == SIGTERM)
      break;
  }
  stop = 1;
  shutdown(l, SHUT_RDWR);
  return 0;
}

int main(void) {
  sigset_t all;
  pthread_t t;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, 0);
  l = socket(AF_INET, SOCK_STREAM, 0);
  if (l < 0 || listen(l, 4) || pthread_create(&t, 0, sigs, &all))
    return 1;
  while (!stop) {
    int c = accept(l, 0, 0);
    if (c >= 0)
      close(c);
  }
  pthread_join(t, 0);
  close(l);
}
