#include "watches.h"
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct watch {
  struct watch *next;
  int fd;
};

static struct watch *watches;

static void watch_add(int fd) {
  struct watch *entry = malloc(sizeof *entry);
  entry->fd = fd;
  entry->next = watches;
  watches = entry;
}

int watch_create(void) {
  int fd = socket(AF_UNIX, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  watch_add(fd);
  return fd;
}

void watch_close(int fd) {
  for (struct watch *entry = watches; entry; entry = entry->next)
    if (entry->fd == fd)
      close(entry->fd);
}
