// case: the loop ends when a callback has counted the sessions down, so this is no service
// pkg: libevent
#include <event2/event.h>
#include <sys/socket.h>

static int sessions;

static void on_reply(evutil_socket_t fd, short what, void *unused) { --sessions; }

int main(void) {
  struct event_base *base = event_base_new();
  struct event *reply = event_new(base, socket(AF_INET, SOCK_DGRAM, 0), EV_READ, on_reply, NULL);
  ++sessions;
  event_add(reply, NULL);
  while (sessions > 0)
    event_base_loop(base, EVLOOP_ONCE);
  event_free(reply);
  event_base_free(base);
  return 0;
}
