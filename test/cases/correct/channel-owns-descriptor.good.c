// case: channel closes the socket on unref
// pkg: glib-2.0
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <sys/socket.h>
#include <fcntl.h>
#include <glib.h>
#include <glib-unix.h>

typedef struct {
  int fd;
  guint id;
} L;

static gboolean in(GIOChannel *c, GIOCondition k, gpointer p) {
  char b;
  recv(((L *)p)->fd, &b, 1, 0);
  return TRUE;
}

void l_start(L *l) {
  l->fd = socket(AF_INET, SOCK_DGRAM, 0);
  GIOChannel *c = g_io_channel_unix_new(l->fd);
  g_io_channel_set_close_on_unref(c, TRUE);
  l->id = g_io_add_watch(c, G_IO_IN, in, l);
  g_io_channel_unref(c);
}

void l_stop(L *l) {
  g_source_remove(l->id);
  l->id = 0;
  l->fd = -1;
}
