// case: buf is freed before the join; the context is declared first and assigned later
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

ctx_t *ctx_new(void) {
  ctx_t *c = calloc(1, sizeof *c);
  c->buf = malloc(64);
  c->run = 1;
  pthread_create(&c->th, NULL, loop, c);
  return c;
}

void ctx_free(void *h) {
  ctx_t *c;
  c = h;
  c->run = 0;
  free(c->buf); // expect: shutdown-order 'buf'
  pthread_join(c->th, NULL);
  free(c);
}
