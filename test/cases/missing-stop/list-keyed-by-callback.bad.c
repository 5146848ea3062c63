// case: one of two timeouts is cancelled
#include <stdlib.h>

struct tmo {
  struct tmo *next;
  void (*h)(void *);
  void *data;
};
static struct tmo *head;

void eloop_register_timeout(void (*h)(void *), void *d) {
  struct tmo *t = malloc(sizeof *t);
  t->h = h;
  t->data = d;
  t->next = head;
  head = t;
}

void eloop_cancel_timeout(void (*h)(void *), void *d) {
  for (struct tmo **p = &head, *t; (t = *p);)
    if (t->h == h && t->data == d) {
      *p = t->next;
      free(t);
    } else
      p = &t->next;
}

void eloop_run(void) {
  for (struct tmo *t = head; t; t = t->next)
    t->h(t->data);
}

struct sta {
  int a, b;
};

static void idle(void *d) { ((struct sta *)d)->a++; }

static void rekey(void *d) { ((struct sta *)d)->b++; }

struct sta *sta_add(void) {
  struct sta *s = calloc(1, sizeof *s);
  eloop_register_timeout(idle, s);
  eloop_register_timeout(rekey, s); // expect: missing-stop 'rekey'
  return s;
}

void sta_free(struct sta *s) {
  eloop_cancel_timeout(idle, s);
  free(s);
}
