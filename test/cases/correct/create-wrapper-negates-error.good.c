// case: correct: a failed start frees the object and returns NULL, so ctx_free never sees it
#include <pthread.h>
#include <stdlib.h>

typedef struct {
  pthread_t th;
  _Atomic int run;
  char *buf;
} ctx_t;

static void *loop(void *p) {
  ctx_t *c = p;
  while (c->run)
    c->buf[0]++;
  return NULL;
}

static int thr_start(pthread_t *t, void *a) {
  int rc = pthread_create(t, NULL, loop, a);
  return rc ? -rc : 0;
}

ctx_t *ctx_new(void) {
  ctx_t *c = calloc(1, sizeof *c);
  c->buf = malloc(64);
  c->run = 1;
  if (thr_start(&c->th, c) < 0) {
    free(c->buf);
    free(c);
    return NULL;
  }
  return c;
}

void ctx_free(ctx_t *c) {
  c->run = 0;
  pthread_join(c->th, NULL);
  free(c->buf);
  free(c);
}
