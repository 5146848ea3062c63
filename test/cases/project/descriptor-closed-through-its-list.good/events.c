#include "watches.h"
#include <sys/socket.h>

static int events = -1;

void events_init(void) {
  int fd;
  fd = watch_create();
  if (fd < 0)
    return;
  listen(fd, 1);
  events = fd;
}

void events_exit(void) {
  if (events >= 0)
    watch_close(events);
}
