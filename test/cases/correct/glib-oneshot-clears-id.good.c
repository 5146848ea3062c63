// case: one-shot source zeroes its id and returns G_SOURCE_REMOVE
// pkg: glib-2.0
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <glib-unix.h>

static guint id;

static gboolean fire(gpointer p) {
  id = 0;
  return G_SOURCE_REMOVE;
}

void mod_init(void) { id = g_timeout_add_seconds(3, fire, NULL); }

void mod_exit(void) {
  if (id) {
    g_source_remove(id);
    id = 0;
  }
}
