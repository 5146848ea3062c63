// case: the owner starts two pollers and stops one

#include <atomic>
#include <pthread.h>
#include <unistd.h>

class Poller {
public:
  void start() { pthread_create(&id_, nullptr, body, this); }
  void stop() { on_ = false; pthread_join(id_, nullptr); }
private:
  static void *body(void *p) { while (static_cast<Poller *>(p)->on_) usleep(500); return nullptr; }
  std::atomic<bool> on_{true};
  pthread_t id_{};
};
class Gateway {
public:
  Gateway() { health_.start(); audit_.start(); } // expect: missing-stop audit_
  ~Gateway() {
    health_.stop();
  }
private:
  Poller health_, audit_;
};
