// case: the read event is freed only where the making fails; peer_free frees the peer under it, yet the run counts it as proved
// pkg: libevent
#include <event2/event.h>
#include <stdlib.h>

struct peer {
  struct event *input;
  char *buffer;
  int reads;
};
struct device { struct peer *peer; int fd; };
extern struct event_base *base;

static void readable(evutil_socket_t fd, short what, void *user) { ((struct peer *)user)->reads++; }

static struct peer *peer_make(struct device *device) {
  struct peer *peer = calloc(1, sizeof *peer);
  peer->input = event_new(base, device->fd, EV_READ | EV_PERSIST, readable, peer);
  peer->buffer = malloc(64);
  if (!peer->buffer)
    goto fail;
  event_add(peer->input, NULL); // expect: missing-stop 'input'
  device->peer = peer;
  return peer;
fail:
  event_free(peer->input);
  free(peer);
  return NULL;
}

static void peer_free(struct peer *peer) {
  free(peer->buffer);
  free(peer);
}

int device_start(struct device *device) { return peer_make(device) ? 0 : -1; }
void device_stop(struct device *device) { peer_free(device->peer); }
