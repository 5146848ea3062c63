// case: the mutex is released before the join

#include <pthread.h>
#include <unistd.h>

class Odometer {
public:
  Odometer() { pthread_create(&tid_, nullptr, entry, this); }
  ~Odometer() {
    pthread_mutex_lock(&mu_);
    done_ = true;
    pthread_mutex_unlock(&mu_);
    pthread_join(tid_, nullptr);
  }
private:
  static void *entry(void *p) {
    while (static_cast<Odometer *>(p)->step()) usleep(1000);
    return nullptr;
  }
  bool step() {
    pthread_mutex_lock(&mu_);
    bool again = !done_;
    pthread_mutex_unlock(&mu_);
    return again;
  }
  pthread_mutex_t mu_ = PTHREAD_MUTEX_INITIALIZER;
  bool done_ = false;
  pthread_t tid_;
};
