// case: the event is freed
// pkg: libevent

#include <event2/event.h>

class Leases {
public:
  explicit Leases(event_base *base) {
    tick_ = event_new(base, -1, EV_PERSIST, [](evutil_socket_t, short, void *p) { ++static_cast<Leases *>(p)->age_; }, this);
    timeval gap{1, 0};
    event_add(tick_, &gap);
  }
  ~Leases() {
    event_free(tick_);
    tick_ = nullptr;
  }
private:
  event *tick_;
  int age_ = 0;
};
