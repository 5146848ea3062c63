// case: fixed twin of: a peer is freed while its embedded timer is on the project's timer list
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

struct timer {
  struct timer *next;
  long when;
  void (*cb)(void *);
  void *arg;
};
static struct timer *timers;

void timer_add(struct timer *t, long when, void (*cb)(void *), void *arg) {
  t->when = when;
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

void timers_run(long now) {
  for (struct timer *t = timers, *n; t; t = n) {
    n = t->next;
    if (t->when <= now) {
      timer_del(t);
      t->cb(t->arg);
    }
  }
}

struct peer {
  struct timer hold;
  int expired;
};

static void hold_expired(void *arg) {
  struct peer *p = arg;
  p->expired = 1;
}

struct peer *peer_create(long now) {
  struct peer *p = calloc(1, sizeof *p);
  timer_add(&p->hold, now + 90, hold_expired, p);
  return p;
}

void peer_delete(struct peer *p) {
  timer_del(&p->hold);
  free(p);
}
