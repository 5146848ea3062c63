// case: live source id overwritten
// pkg: glib-2.0
#include <glib.h>

struct ka {
  guint timer;
  int n;
};

static gboolean ping(gpointer d) {
  ((struct ka *)d)->n++;
  return TRUE;
}

struct ka *ka_new(void) {
  struct ka *k = g_new0(struct ka, 1);
  k->timer = g_timeout_add(60, ping, k);
  return k;
}

void ka_set_interval(struct ka *k, guint ms) { k->timer = g_timeout_add(ms, ping, k); } // expect: skipped-cleanup 'timer'

void ka_free(struct ka *k) {
  g_source_remove(k->timer);
  g_free(k);
}

void use(void) {
  struct ka *k = ka_new();
  ka_set_interval(k, 5);
  ka_free(k);
}
