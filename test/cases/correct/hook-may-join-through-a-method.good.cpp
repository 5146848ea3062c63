// case: an override may call the protected method that joins
#include <atomic>
#include <pthread.h>

class Listener {
public:
  virtual ~Listener() = default;
  void start() { pthread_create(&id_, nullptr, loop, this); }
  void stop() {
    done_ = true;
    onStopped();
  }

protected:
  virtual void onStopped() = 0;
  void collect() { pthread_join(id_, nullptr); }

private:
  static void *loop(void *self) {
    while (!static_cast<Listener *>(self)->done_) {
    }
    return nullptr;
  }
  std::atomic<bool> done_{false};
  pthread_t id_{};
};
