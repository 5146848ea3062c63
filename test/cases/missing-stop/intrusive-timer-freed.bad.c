// case: peer freed with its timer on the list
#include <stdlib.h>

struct timer {
  struct timer *next;
  void (*cb)(void *);
  void *arg;
};
static struct timer *timers;

void timer_add(struct timer *t, void (*cb)(void *), void *arg) {
  t->cb = cb;
  t->arg = arg;
  t->next = timers;
  timers = t;
}

void timer_del(struct timer *t) {
  for (struct timer **p = &timers; *p; p = &(*p)->next)
    if (*p == t) {
      *p = t->next;
      return;
    }
}

void timers_run(void) {
  for (struct timer *t = timers; t; t = t->next)
    t->cb(t->arg);
}

struct peer {
  struct timer hold;
  int n;
};

static void expired(void *a) { ((struct peer *)a)->n++; }

struct peer *peer_create(void) {
  struct peer *p = calloc(1, sizeof *p);
  timer_add(&p->hold, expired, p); // expect: missing-stop 'hold'
  return p;
}

void peer_delete(struct peer *p) { free(p); }
