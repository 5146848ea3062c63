// case: the GThread is unreferenced instead of joined
// pkg: glib-2.0

#include <atomic>
#include <glib.h>

class Tagger {
public:
  Tagger() { thread_ = g_thread_new("tagger", body, this); }
  ~Tagger() {
    leave_ = true;
    g_thread_unref(thread_); // expect: missing-wait thread_
  }
private:
  static gpointer body(gpointer p) { while (!static_cast<Tagger *>(p)->leave_) g_usleep(900); return nullptr; }
  std::atomic<bool> leave_{false};
  GThread *thread_;
};
