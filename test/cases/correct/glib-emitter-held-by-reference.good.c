// case: disconnected by data, id also stored
// pkg: gio-2.0
#include <gio/gio.h>

typedef struct {
  GObject *src;
  gulong id;
  int n;
} Panel;

static void changed(GObject *s, gpointer d) { ((Panel *)d)->n++; }

void panel_init(Panel *p, GObject *src) {
  p->src = g_object_ref(src);
  p->id = g_signal_connect(src, "changed", G_CALLBACK(changed), p);
}

void panel_free(Panel *p) {
  g_signal_handlers_disconnect_by_data(p->src, p);
  g_free(p);
}
