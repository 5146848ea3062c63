// case: faults behind the less common calls of one library
// pkg: glib-2.0
#include <atomic>
#include <glib.h>
#include <thread>

// A timer source is attached to a context, and nothing destroys it.
namespace attached_source_never_destroyed {
class Heartbeat {
public:
  void start(GMainContext *context) {
    tick_ = g_timeout_source_new(1000);
    g_source_set_callback(tick_, onTick, this, nullptr);
    g_source_attach(tick_, context); // expect: missing-stop tick_
  }
  void stop() { g_source_unref(tick_); }

private:
  static gboolean onTick(gpointer self) {
    ++static_cast<Heartbeat *>(self)->beats_;
    return G_SOURCE_CONTINUE;
  }
  GSource *tick_ = nullptr;
  int beats_ = 0;
};
}

// The worker blocks in a context iteration, and stop() sets the flag without waking the context.
namespace context_iteration {
class Pump {
public:
  void start() {
    context_ = g_main_context_new();
    worker_ = std::thread([this] {
      while (!done_)
        g_main_context_iteration(context_, TRUE);
    });
  }
  void stop() {
    done_ = true;
    worker_.join(); // expect: shutdown-hang worker_
    g_main_context_unref(context_);
  }

private:
  GMainContext *context_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
}
