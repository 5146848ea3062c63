// case: the timer re-arms itself, and only its own callback ever deletes it; pinger_deinit frees what it reads and leaves it armed
// pkg: libevent
#include <event2/event.h>
#include <stdlib.h>

extern struct event_base *base;
static struct event *ping;
static int *peers;
static const struct timeval period = {25, 0};

static void tick(evutil_socket_t fd, short what, void *user) {
  if (*peers == 0) {
    event_del(ping);
    return;
  }
  evtimer_add(ping, &period);
}

void pinger_init(void) {
  peers = calloc(1, sizeof *peers);
  ping = evtimer_new(base, tick, NULL);
}
void pinger_write(void) {
  ++*peers;
  evtimer_add(ping, &period); // expect: missing-stop 'ping'
}
void pinger_deinit(void) { free(peers); }
