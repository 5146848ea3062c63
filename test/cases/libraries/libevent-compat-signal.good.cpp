// case: SIGTERM is handled by an event that is set up with the older evsignal_set
// pkg: libevent
#include <csignal>
#include <cstdio>
#include <event.h>

static void onTick(evutil_socket_t, short, void *ticks) { ++*static_cast<long *>(ticks); }
static void onTerm(evutil_socket_t, short, void *base) { event_base_loopbreak(static_cast<event_base *>(base)); }

int main() {
  event_base *base = event_base_new();
  long ticks = 0;
  event *tick = event_new(base, -1, EV_PERSIST, onTick, &ticks);
  const timeval period{1, 0};
  event_add(tick, &period);

  event term;
  evsignal_set(&term, SIGTERM, onTerm, base);
  event_base_set(base, &term);
  event_add(&term, nullptr);

  event_base_dispatch(base);
  event_del(&term);
  event_free(tick);
  event_base_free(base);
  std::puts("stopped");
}
