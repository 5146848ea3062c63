// case: the SIGTERM event is added
// pkg: libevent

#include <csignal>
#include <cstdio>
#include <event2/event.h>

int main() {
  event_base *base = event_base_new();
  event *tick = event_new(base, -1, EV_PERSIST, [](evutil_socket_t, short, void *) { std::puts("tick"); }, nullptr);
  timeval gap{1, 0};
  event_add(tick, &gap);
  auto leave = [](evutil_socket_t, short, void *b) { event_base_loopbreak(static_cast<event_base *>(b)); };
  event *term = evsignal_new(base, SIGTERM, leave, base);
  event_add(term, nullptr);
  event_base_dispatch(base);
  event_free(term);
  event_free(tick);
  event_base_free(base);
}
