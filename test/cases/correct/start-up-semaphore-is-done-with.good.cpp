// case: the constructor waits for the thread's only post, so that semaphore may end before the join
#include <atomic>
#include <pthread.h>
#include <semaphore.h>

class Poller {
public:
  Poller() {
    sem_init(&ready_, 0, 0);
    pthread_create(&thread_, nullptr, run, this);
    sem_wait(&ready_);
  }
  ~Poller() {
    polling_ = false;
    sem_destroy(&ready_);
    pthread_join(thread_, nullptr);
  }

private:
  static void *run(void *data) {
    Poller *self = static_cast<Poller *>(data);
    sem_post(&self->ready_);
    while (self->polling_)
      ++self->polls_;
    return nullptr;
  }

  pthread_t thread_;
  sem_t ready_;
  std::atomic<bool> polling_{true};
  int polls_ = 0;
};
