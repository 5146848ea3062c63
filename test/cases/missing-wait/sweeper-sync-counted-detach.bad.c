// case: detached threads use an object that is freed without waiting for their count
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct sweeper {
  int active;
  int quit;
  long swept;
};

static void *sweep_one(void *p) {
  struct sweeper *s = p;
  while (!__sync_fetch_and_add(&s->quit, 0)) {
    __sync_fetch_and_add(&s->swept, 1);
    usleep(3000);
  }
  return NULL;
}

struct sweeper *sweeper_new(void) {
  return calloc(1, sizeof(struct sweeper));
}

int sweeper_add(struct sweeper *s) {
  pthread_t tid;
  if (pthread_create(&tid, NULL, sweep_one, s)) { // expect: missing-wait 'sweep_one'
    perror("sweeper");
    return -1;
  }
  pthread_detach(tid);
  return 0;
}

long sweeper_total(struct sweeper *s) {
  return __sync_fetch_and_add(&s->swept, 0);
}

void sweeper_free(struct sweeper *s) {
  if (!s)
    return;
  __sync_bool_compare_and_swap(&s->quit, 0, 1);
  free(s);
}
