// case: destroy notify closes and frees
// pkg: glib-2.0 sqlite3
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <time.h>
#include <glib.h>
#include <glib-unix.h>
#include <sqlite3.h>

typedef struct {
  sqlite3 *db;
  guint id;
} N;

static void gone(gpointer p) {
  N *n = p;
  sqlite3_close(n->db);
  g_free(n);
}

static gboolean tick(gpointer p) {
  sqlite3_exec(((N *)p)->db, "", 0, 0, 0);
  return TRUE;
}

N *n_new(void) {
  N *n = g_new0(N, 1);
  sqlite3_open("x", &n->db);
  n->id = g_timeout_add_full(0, 9, tick, n, gone);
  return n;
}

void n_stop(N *n) { g_source_remove(n->id); }
