// case: the thread closes a peer in its main loop, and with the same helper all that are left at its end
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct peer {
  int used, fd;
};

struct hub {
  _Atomic int on;
  int door, max;
  struct peer *peers;
  pthread_t t;
};

static void drop(struct peer *p) {
  close(p->fd);
  p->used = 0;
}

static void admit(struct hub *h) {
  int i, fd = accept(h->door, 0, 0);
  if (fd == -1)
    return;
  for (i = 0; i < h->max; i++)
    if (!h->peers[i].used)
      break;
  if (i == h->max) {
    close(fd);
    return;
  }
  h->peers[i].fd = fd;
  h->peers[i].used = 1;
}

static void *serve(void *arg) {
  struct hub *h = arg;
  while (h->on) {
    struct pollfd w = {h->door, POLLIN, 0};
    int n = poll(&w, 1, 100);
    if (n < 0)
      break;
    if (n > 0)
      admit(h);
    for (int i = 0; i < h->max; i++) {
      if (!h->peers[i].used)
        continue;
      char c;
      if (recv(h->peers[i].fd, &c, 1, MSG_DONTWAIT) == 0)
        drop(&h->peers[i]);
    }
  }
  for (int i = 0; i < h->max; i++) {
    struct peer *p = &h->peers[i];
    if (!p->used)
      continue;
    drop(p);
  }
  return 0;
}

struct hub *hub_new(int door, int max) {
  struct hub *h = calloc(1, sizeof *h);
  h->door = door;
  h->max = max;
  h->on = 1;
  h->peers = calloc(max, sizeof *h->peers);
  pthread_create(&h->t, 0, serve, h);
  return h;
}

void hub_destroy(struct hub *h) {
  h->on = 0;
  pthread_join(h->t, 0);
  free(h->peers);
  free(h);
}
