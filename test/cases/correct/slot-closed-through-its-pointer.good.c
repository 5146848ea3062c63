// case: a module hands out a pointer to a slot of its table, and closes the socket through it
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct slot { int fd; int users; };
struct link { struct slot *slot; };

static struct slot slots[4];

static void drop_socket(int fd) { close(fd); }

struct link *link_init(int index) {
  struct link *link = calloc(1, sizeof *link);
  if (slots[index].users++ == 0)
    slots[index].fd = socket(AF_INET, SOCK_DGRAM, 0);
  link->slot = &slots[index];
  return link;
}

void link_uninit(struct link *link) {
  if (--link->slot->users == 0)
    drop_socket(link->slot->fd);
  if (slots[0].users == 0)
    slots[0].fd = -1;
  free(link);
}
