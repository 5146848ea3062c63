// case: base freed before the loop thread is joined
// pkg: libevent
#include <event2/event.h>
#include <event2/http.h>
#include <event2/thread.h>
#include <thread>

class Metrics {
public:
  Metrics() {
    evthread_use_pthreads();
    base_ = event_base_new();
    http_ = evhttp_new(base_);
    evhttp_bind_socket(http_, "127.0.0.1", 8080);
    thread_ = std::thread([this] { event_base_dispatch(base_); });
  }

  ~Metrics() {
    evhttp_free(http_);
    event_base_loopexit(base_, nullptr);
    event_base_free(base_); // expect: shutdown-order 'base_'
    thread_.join();
  }

private:
  event_base *base_;
  evhttp *http_;
  std::thread thread_;
};
