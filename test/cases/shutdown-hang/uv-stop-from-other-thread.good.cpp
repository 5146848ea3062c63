// case: the loop is woken through the async handle, whose callback closes it, so uv_run() returns and the join ends
// pkg: libuv

#include <atomic>
#include <thread>
#include <uv.h>

class InvoiceDispatcher {
public:
  ~InvoiceDispatcher() { stop(); }

  void start() {
    uv_loop_init(&loop_);
    uv_async_init(&loop_, &wake_, &InvoiceDispatcher::onWake);
    wake_.data = this;
    runner_ = std::thread([this] { uv_run(&loop_, UV_RUN_DEFAULT); });
  }

  void submit() {
    ++queued_;
    uv_async_send(&wake_);
  }

  void stop() {
    if (!runner_.joinable())
      return;
    closing_ = true;
    uv_async_send(&wake_);
    runner_.join();
    uv_loop_close(&loop_);
  }

private:
  static void onWake(uv_async_t *handle) {
    auto *self = static_cast<InvoiceDispatcher *>(handle->data);
    self->sent_ += self->queued_.exchange(0);
    if (self->closing_)
      uv_close(reinterpret_cast<uv_handle_t *>(handle), nullptr);
  }

  uv_loop_t loop_{};
  uv_async_t wake_{};
  std::atomic<int> queued_{0};
  std::atomic<bool> closing_{false};
  int sent_ = 0;
  std::thread runner_;
};
