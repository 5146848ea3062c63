// case: a callback that another thread hands out may never run, so it does not make up for the lost wake-up
#include <functional>
#include <pthread.h>

void adopt(std::function<void()> onClose);

class Reaper {
public:
  void start() {
    pthread_create(&sweeper_, nullptr, [](void *self) { return static_cast<Reaper *>(self)->sweep(); }, this);
    pthread_create(&door_, nullptr, [](void *self) { return static_cast<Reaper *>(self)->admit(); }, this);
  }
  void stop() {
    closed_ = true;
    pthread_join(door_, nullptr);
    quit_ = true;
    pthread_cond_signal(&due_);
    pthread_join(sweeper_, nullptr); // expect: shutdown-hang miss its wake-up
  }

private:
  void *sweep() {
    pthread_mutex_lock(&mutex_);
    while (!quit_)
      pthread_cond_wait(&due_, &mutex_);
    pthread_mutex_unlock(&mutex_);
    return nullptr;
  }
  void *admit() {
    while (!closed_)
      adopt([this] { pthread_cond_signal(&due_); });
    return nullptr;
  }

  pthread_t sweeper_, door_;
  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t due_ = PTHREAD_COND_INITIALIZER;
  bool quit_ = false, closed_ = false;
};
