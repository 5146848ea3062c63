// case: the descriptor is passed by value, and the thread is counted
#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static atomic_int active;

static void *serve(void *a) {
  int fd = (int)(long)a;
  write(fd, "x", 1);
  close(fd);
  active--;
  return 0;
}

void take(int l) {
  pthread_t t;
  int c = accept(l, 0, 0);
  if (c < 0)
    return;
  active++;
  if (pthread_create(&t, 0, serve, (void *)(long)c)) {
    active--;
    close(c);
    return;
  }
  pthread_detach(t);
}

void drain(void) {
  while (active)
    usleep(1000);
}
