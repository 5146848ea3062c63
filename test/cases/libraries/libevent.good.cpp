// case: the event and the server are freed, and the signal event is added
// pkg: libevent
#include <csignal>
#include <event2/event.h>
#include <event2/http.h>

struct Pulse {
  void start(event_base* base) {
    const timeval second{1, 0};
    event_ = event_new(base, -1, EV_PERSIST, &Pulse::tick, this);
    event_add(event_, &second);
  }
  ~Pulse() { event_free(event_); }
  static void tick(evutil_socket_t, short, void* self) { ++static_cast<Pulse*>(self)->ticks_; }
  int ticks_ = 0;
  event* event_ = nullptr;
};

struct Site {
  explicit Site(event_base* base) { http_ = evhttp_new(base); }
  ~Site() { evhttp_free(http_); }
  evhttp* http_;
};

static void quit(evutil_socket_t, short, void* base) { event_base_loopbreak(static_cast<event_base*>(base)); }

int main() {
  event_base* base = event_base_new();
  Pulse pulse;
  pulse.start(base);
  event* term = evsignal_new(base, SIGTERM, quit, base);
  event_add(term, nullptr);
  event_base_dispatch(base);
  event_free(term);
}
