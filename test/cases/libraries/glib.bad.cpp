// case: a source and a handler outlive their owner, a thread is dropped, and the loop has no handler
// pkg: gobject-2.0
#include <atomic>
#include <glib-object.h>
#include <glib-unix.h>

struct Poller {
  void start() {
    source_ = g_timeout_add(1000, &Poller::tick, this); // expect: missing-stop source_
  }
  static gboolean tick(gpointer self) {
    ++static_cast<Poller*>(self)->ticks_;
    return G_SOURCE_CONTINUE;
  }
  int ticks_ = 0;
  guint source_ = 0;
};

struct Worker {
  void start() { thread_ = g_thread_new("worker", &Worker::loop, this); }
  void stop() {
    done_ = true;
    g_thread_unref(thread_); // expect: missing-wait thread_
  }
  static gpointer loop(gpointer self) {
    while (!static_cast<Worker*>(self)->done_) g_usleep(1000);
    return nullptr;
  }
  std::atomic<bool> done_{false};
  GThread* thread_ = nullptr;
};

struct Observer {
  explicit Observer(GObject* subject) : subject_(subject) {
    handler_ =
        g_signal_connect(subject_, "notify", G_CALLBACK(changed), this); // expect: missing-stop handler_
  }
  static void changed(GObject*, GParamSpec*, Observer* self) { ++self->changes_; }
  GObject* subject_;
  gulong handler_ = 0;
  int changes_ = 0;
};

int main() { // expect: missing-shutdown-hook main
  GMainLoop* loop = g_main_loop_new(nullptr, FALSE);
  Poller poller;
  poller.start();
  g_main_loop_run(loop);
}
