// case: the destructor lends the worker a semaphore of its own, and sleeps on it until the worker leaves
#include <pthread.h>
#include <semaphore.h>

class Semaphore {
public:
  Semaphore() { sem_init(&count_, 0, 0); }
  void post() { sem_post(&count_); }
  void wait() { sem_wait(&count_); }

private:
  sem_t count_;
};

class Prefetcher {
public:
  Prefetcher() { spawn(this); }
  ~Prefetcher() {
    Semaphore gone;
    farewell_ = &gone;
    ready_.post();
    gone.wait();
  }

private:
  static void spawn(void *self) {
    pthread_t id;
    pthread_create(&id, nullptr, run, self);
  }
  static void *run(void *self) {
    auto *me = static_cast<Prefetcher *>(self);
    for (me->ready_.wait(); !me->farewell_; me->ready_.wait())
      ++me->pages_;
    me->farewell_->post();
    return nullptr;
  }

  Semaphore ready_;
  Semaphore *farewell_ = nullptr;
  int pages_ = 0;
};
