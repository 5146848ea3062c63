// case: fixed twin of: hostapd style: one of two eloop timeouts is cancelled
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef void (*eloop_timeout_handler)(void *eloop_data, void *user_ctx);

struct tmo {
  struct tmo *next;
  unsigned secs;
  eloop_timeout_handler handler;
  void *data, *user;
};

static struct {
  struct tmo *head;
} eloop;

int eloop_register_timeout(unsigned secs, eloop_timeout_handler h, void *data, void *user) {
  struct tmo *t = calloc(1, sizeof *t);
  if (!t)
    return -1;
  t->secs = secs;
  t->handler = h;
  t->data = data;
  t->user = user;
  t->next = eloop.head;
  eloop.head = t;
  return 0;
}

void eloop_cancel_timeout(eloop_timeout_handler h, void *data, void *user) {
  for (struct tmo **p = &eloop.head, *t; (t = *p);)
    if (t->handler == h && t->data == data && t->user == user) {
      *p = t->next;
      free(t);
    } else
      p = &t->next;
}

void eloop_run(void) {
  struct tmo *t;
  while ((t = eloop.head)) {
    eloop.head = t->next;
    sleep(t->secs);
    t->handler(t->data, t->user);
    free(t);
  }
}

struct sta {
  int idle, rekeys;
};

static void sta_idle(void *e, void *u) { ((struct sta *)e)->idle = 1; }

static void sta_rekey(void *e, void *u) {
  struct sta *s = e;
  s->rekeys++;
  eloop_register_timeout(600, sta_rekey, s, NULL);
}

struct sta *sta_add(void) {
  struct sta *s = calloc(1, sizeof *s);
  eloop_register_timeout(300, sta_idle, s, NULL);
  eloop_register_timeout(600, sta_rekey, s, NULL);
  return s;
}

void sta_free(struct sta *s) {
  eloop_cancel_timeout(sta_idle, s, NULL);
  eloop_cancel_timeout(sta_rekey, s, NULL);
  free(s);
}
