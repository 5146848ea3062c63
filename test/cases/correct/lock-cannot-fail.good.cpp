// case: the only way round the join is a failure to lock a valid mutex
#include <pthread.h>

class Ticker {
public:
  Ticker() { pthread_create(&thread_, nullptr, tick, this); }
  ~Ticker() {
    if (pthread_mutex_lock(&lock_) != 0) return;
    quit_ = true;
    pthread_mutex_unlock(&lock_);
    pthread_join(thread_, nullptr);
  }

private:
  static void *tick(void *self) { return static_cast<Ticker *>(self)->quit_ ? nullptr : self; }

  pthread_mutex_t lock_ = PTHREAD_MUTEX_INITIALIZER;
  bool quit_ = false;
  pthread_t thread_;
};
