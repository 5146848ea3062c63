// case: faults behind the less common calls of one library
// pkg: libuv
#include <uv.h>

// The worker sleeps on a libuv condition, and stop() sets the flag without signalling it.
namespace cond_never_signalled {
class Spool {
public:
  void start() {
    uv_mutex_init(&mutex_);
    uv_cond_init(&ready_);
    uv_thread_create(&worker_, [](void *self) { static_cast<Spool *>(self)->work(); }, this);
  }
  void stop() {
    uv_mutex_lock(&mutex_);
    done_ = true;
    uv_mutex_unlock(&mutex_);
    uv_thread_join(&worker_); // expect: shutdown-hang worker_
  }

private:
  void work() {
    uv_mutex_lock(&mutex_);
    while (!done_)
      uv_cond_wait(&ready_, &mutex_);
    uv_mutex_unlock(&mutex_);
  }
  uv_mutex_t mutex_;
  uv_cond_t ready_;
  bool done_ = false;
  uv_thread_t worker_;
};
}

// Stop() only stops reading, and the connection is never closed.
namespace read_stop_is_no_close {
class Feed {
public:
  void start(uv_loop_t *loop, const sockaddr *peer) {
    uv_tcp_init(loop, &socket_);
    uv_tcp_connect(&request_, &socket_, peer, [](uv_connect_t *, int) {}); // expect: missing-stop socket_
  }
  void stop() { uv_read_stop(reinterpret_cast<uv_stream_t *>(&socket_)); }

private:
  uv_tcp_t socket_;
  uv_connect_t request_;
};
}
