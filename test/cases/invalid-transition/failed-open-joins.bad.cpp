// case: the only method that starts the thread fails before it does, and its clean-up joins
#include <pthread.h>

int configure();

class Port {
public:
  bool open() {
    opened_ = true;
    if (configure() != 0) {
      close();
      return false;
    }
    watching_ = true;
    pthread_create(&watcher_, nullptr, watch, this);
    return true;
  }
  void close() {
    if (!opened_)
      return;
    watching_ = false;
    pthread_join(watcher_, nullptr); // expect: invalid-transition never starts it
    opened_ = false;
  }

private:
  static void *watch(void *data) {
    Port *self = static_cast<Port *>(data);
    while (self->watching_)
      ++self->events_;
    return nullptr;
  }

  pthread_t watcher_;
  volatile bool watching_ = false;
  bool opened_ = false;
  int events_ = 0;
};
