// case: a struct is freed while its timer still runs
// pkg: glib-2.0
#include <glib.h>

struct blinker {
  guint timer;
  int blinks;
};

static gboolean blink(gpointer data) {
  ++((struct blinker *)data)->blinks;
  return TRUE;
}

struct blinker *blinker_new(void) {
  struct blinker *blinker = g_malloc0(sizeof *blinker);
  blinker->timer = g_timeout_add(500, blink, blinker); // expect: missing-stop 'timer'
  return blinker;
}

void blinker_free(struct blinker *blinker) {
//+  if (blinker->timer) {
//+    g_source_remove(blinker->timer);
//+    blinker->timer = 0;
//+  }
  g_free(blinker);
}
