// case: dispose leaves the timeout
// pkg: gio-2.0
#include <gio/gio.h>

typedef struct {
  GObject parent;
  guint id_unused, poll_id;
  gchar *path;
} Mon;

static gboolean poll_cb(gpointer d) {
  Mon *self = d;
  g_debug("%s", self->path);
  return TRUE;
}

static void mon_dispose(GObject *obj) {
  Mon *self = (Mon *)obj;
  g_clear_pointer(&self->path, g_free);
}

void mon_class_init(GObjectClass *k) { k->dispose = mon_dispose; }

void mon_init(Mon *self) {
  self->path = g_strdup("x");
  self->poll_id = g_timeout_add_seconds(30, poll_cb, self); // expect: missing-stop 'poll_id'
}
