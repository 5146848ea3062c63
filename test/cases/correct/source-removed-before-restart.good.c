// case: fixed twin of: set_interval overwrites a live recurring source id
// pkg: glib-2.0
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <glib.h>

struct keepalive {
  guint timer;
  unsigned sent;
};

static gboolean send_ping(gpointer ud) {
  struct keepalive *k = ud;
  k->sent++;
  return TRUE;
}

struct keepalive *keepalive_new(void) {
  struct keepalive *k = g_new0(struct keepalive, 1);
  k->timer = g_timeout_add_seconds(60, send_ping, k);
  return k;
}

void keepalive_set_interval(struct keepalive *k, guint secs) {
  if (k->timer > 0)
    g_source_remove(k->timer);
  k->timer = g_timeout_add_seconds(secs, send_ping, k);
}

void keepalive_free(struct keepalive *k) {
  if (k->timer > 0)
    g_source_remove(k->timer);
  g_free(k);
}
