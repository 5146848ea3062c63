// case: the constructor lets the thread go, and the destructor then joins it
#include <pthread.h>

class Flusher {
public:
  Flusher() {
    pthread_create(&thread_, nullptr, flush, nullptr);
    pthread_detach(thread_);
  }
  ~Flusher() {
    pthread_join(thread_, nullptr); // expect: invalid-transition detached
  }

private:
  static void *flush(void *) { return nullptr; }

  pthread_t thread_;
};
