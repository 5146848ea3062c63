// case: correct uses of the less common calls of one library
// pkg: libuv
#include <sys/socket.h>
#include <thread>
#include <uv.h>

// The wake-up callback finds its object through libuv's accessors, and closes both handles.
namespace handle_accessors {
class Heartbeat {
public:
  void start() {
    uv_loop_init(&loop_);
    uv_async_init(&loop_, &wake_, onWake);
    uv_handle_set_data(reinterpret_cast<uv_handle_t *>(&wake_), this);
    uv_timer_init(&loop_, &timer_);
    uv_timer_start(&timer_, [](uv_timer_t *) {}, 100, 100);
    runner_ = std::thread([this] { uv_run(&loop_, UV_RUN_DEFAULT); });
  }
  void stop() {
    uv_async_send(&wake_);
    runner_.join();
    uv_loop_close(&loop_);
  }

private:
  static void onWake(uv_async_t *wake) {
    auto *self = static_cast<Heartbeat *>(uv_handle_get_data(reinterpret_cast<uv_handle_t *>(wake)));
    uv_close(reinterpret_cast<uv_handle_t *>(&self->timer_), nullptr);
    uv_close(reinterpret_cast<uv_handle_t *>(&self->wake_), nullptr);
  }
  uv_loop_t loop_;
  uv_async_t wake_;
  uv_timer_t timer_;
  std::thread runner_;
};
}

// The handle takes the socket over, and closing the handle closes it.
namespace owns_descriptor {
class Beacon {
public:
  void start(uv_loop_t *loop) {
    const int on = 1;
    fd_ = socket(AF_INET, SOCK_DGRAM, 0);
    setsockopt(fd_, SOL_SOCKET, SO_REUSEPORT, &on, sizeof on);
    uv_udp_init(loop, &handle_);
    uv_udp_open(&handle_, fd_);
  }
  void stop() { uv_close(reinterpret_cast<uv_handle_t *>(&handle_), nullptr); }

private:
  int fd_ = -1;
  uv_udp_t handle_;
};
}
