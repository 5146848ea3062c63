// case: the context is destroyed under the thread that serves it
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
    lws_context_destroy(context_); // expect: shutdown-order context_
    thread_.join();
  }

private:
  lws_context *context_ = nullptr;
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};
