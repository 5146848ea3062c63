// case: stop() lets the thread go, and the destructor then joins it
#include <pthread.h>

class Flusher {
public:
  Flusher() { pthread_create(&thread_, nullptr, flush, nullptr); }
  ~Flusher() {
    stop();
    pthread_join(thread_, nullptr); // expect: invalid-transition detached
  }

private:
  static void *flush(void *) { return nullptr; }
  void stop() { pthread_detach(thread_); }

  pthread_t thread_;
};
