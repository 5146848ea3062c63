// case: the struct is freed and its timer goes on
// pkg: glib-2.0
#include <glib.h>
#include <stdlib.h>
struct d {
  guint id;
  int n;
};
static gboolean cb(gpointer p) {
  struct d *x = p;
  x->n++;
  return TRUE;
}
struct d *d_new(void) {
  return calloc(1, sizeof(struct d));
}
void d_arm(struct d *x) { x->id = g_timeout_add(1, cb, x); } // expect: missing-stop 'id'
void d_free(struct d *x) { free(x); }
