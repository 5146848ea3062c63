// case: the context is destroyed after the join
// pkg: libwebsockets
#include <atomic>
#include <libwebsockets.h>
#include <thread>

class Bridge {
public:
  void start(const lws_context_creation_info &info) {
    context_ = lws_create_context(&info);
    thread_ = std::thread([this] {
      while (!stopping_) lws_service(context_, 0);
    });
  }
  void stop() {
    stopping_ = true;
    lws_cancel_service(context_);
    thread_.join();
    lws_context_destroy(context_);
  }

private:
  lws_context *context_ = nullptr;
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};
