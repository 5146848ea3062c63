// case: the destructor joins a thread that only start() starts
#include <pthread.h>

class Poller {
public:
  void start() { pthread_create(&thread_, nullptr, [](void *) -> void * { return nullptr; }, nullptr); }
  ~Poller() { pthread_join(thread_, nullptr); } // expect: invalid-transition never started

private:
  pthread_t thread_;
};
