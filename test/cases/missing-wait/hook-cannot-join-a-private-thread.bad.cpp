// case: an override can do anything, but not join a thread that is private
#include <atomic>
#include <pthread.h>

class Listener {
public:
  virtual ~Listener() = default;
  void start() { pthread_create(&id_, nullptr, loop, this); }
  void stop() {
    done_ = true; // expect: missing-wait id_
    onStopped();
  }

protected:
  virtual void onStopped() = 0;

private:
  static void *loop(void *self) {
    while (!static_cast<Listener *>(self)->done_) {
    }
    return nullptr;
  }
  std::atomic<bool> done_{false};
  pthread_t id_{};
};
