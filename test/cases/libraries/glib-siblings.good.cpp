// case: correct uses of the less common calls of one library
// pkg: glib-2.0
#include <glib.h>
#include <memory>

// The source holds a share of the object, which its destroy notify gives back after the single run.
namespace full_source_owns_data {
class Cache : public std::enable_shared_from_this<Cache> {
public:
  void start() {
    g_idle_add_full(G_PRIORITY_DEFAULT, warm, new std::shared_ptr<Cache>(shared_from_this()),
                    [](gpointer share) { delete static_cast<std::shared_ptr<Cache> *>(share); });
  }

private:
  static gboolean warm(gpointer share) {
    (*static_cast<std::shared_ptr<Cache> *>(share))->warm_ = true;
    return G_SOURCE_REMOVE;
  }
  bool warm_ = false;
};
}

// The stop flag is written under the mutex, which a GMutexLocker holds.
namespace mutex_locker {
class Spool {
public:
  void start() { worker_ = g_thread_new("spool", work, this); }
  void stop() {
    {
      g_autoptr(GMutexLocker) held = g_mutex_locker_new(&mutex_);
      done_ = true;
      g_cond_broadcast(&ready_);
    }
    g_thread_join(worker_);
  }

private:
  static gpointer work(gpointer data) {
    auto *self = static_cast<Spool *>(data);
    g_mutex_lock(&self->mutex_);
    while (!self->done_)
      g_cond_wait(&self->ready_, &self->mutex_);
    g_mutex_unlock(&self->mutex_);
    return nullptr;
  }
  GMutex mutex_{};
  GCond ready_{};
  bool done_ = false;
  GThread *worker_ = nullptr;
};
}
