// case: stopFeed() ends what it is given, so the poller's own timer may outlive it
// pkg: libevent
#include <event2/event.h>

struct Feed {
  bool active = false;
};

class FeedPoller {
public:
  explicit FeedPoller(event_base *base) : tick_(event_new(base, -1, EV_PERSIST, onTick, this)) {}
  ~FeedPoller() { event_free(tick_); }
  void startFeed(Feed *feed) {
    feed->active = true;
    const timeval second{1, 0};
    event_add(tick_, &second);
  }
  void stopFeed(Feed *feed) { feed->active = false; }

private:
  static void onTick(evutil_socket_t, short, void *self) { ++static_cast<FeedPoller *>(self)->ticks_; }

  event *tick_;
  int ticks_ = 0;
};
