// case: a helper removes one of two GLib timeouts
// pkg: glib-2.0

#include <glib.h>

static void dropSource(guint &id) { if (id) g_source_remove(id); id = 0; }
class Applet {
public:
  Applet() {
    blink_ = g_timeout_add(500, bump, this);
    retry_ = g_timeout_add_seconds(5, bump, this); // expect: missing-stop retry_
  }
  ~Applet() {
    dropSource(blink_);
  }
private:
  static gboolean bump(gpointer p) { ++static_cast<Applet *>(p)->n_; return G_SOURCE_CONTINUE; }
  guint blink_ = 0, retry_ = 0;
  int n_ = 0;
};
