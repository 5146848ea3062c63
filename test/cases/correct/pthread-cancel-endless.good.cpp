// case: cancellation ends the endless loop at its sleep

#include <pthread.h>
#include <unistd.h>

class Blinker {
  pthread_t id_;
  static void *body(void *) { for (;;) usleep(1000); }
public:
  Blinker() { pthread_create(&id_, nullptr, body, nullptr); }
  ~Blinker() { pthread_cancel(id_); pthread_join(id_, nullptr); }
};
