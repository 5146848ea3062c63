// case: uv_stop() from the owning thread does not wake a loop blocked on an idle async handle, so the join never returns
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
    uv_stop(&loop_);
    runner_.join(); // expect: shutdown-hang 'runner_'
    uv_close(reinterpret_cast<uv_handle_t *>(&wake_), nullptr);
    while (uv_loop_close(&loop_) == UV_EBUSY)
      uv_run(&loop_, UV_RUN_NOWAIT);
  }

private:
  static void onWake(uv_async_t *handle) {
    auto *self = static_cast<InvoiceDispatcher *>(handle->data);
    self->sent_ += self->queued_.exchange(0);
  }

  uv_loop_t loop_{};
  uv_async_t wake_{};
  std::atomic<int> queued_{0};
  int sent_ = 0;
  std::thread runner_;
};
