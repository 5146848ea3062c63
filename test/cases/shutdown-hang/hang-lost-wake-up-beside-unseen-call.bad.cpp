// case: other code can signal the condition, but the shutdown counts on its own wake-up
#include <pthread.h>

class Journal {
public:
  Journal() { pthread_create(&writer_, nullptr, write, this); }
  pthread_cond_t *changes() { return &changed_; }
  ~Journal() {
    closing_ = true;
    pthread_cond_signal(&changed_);
    pthread_join(writer_, nullptr); // expect: shutdown-hang can miss its wake-up
  }

private:
  static void *write(void *argument) {
    auto *self = static_cast<Journal *>(argument);
    pthread_mutex_lock(&self->lock_);
    while (!self->closing_)
      pthread_cond_wait(&self->changed_, &self->lock_);
    pthread_mutex_unlock(&self->lock_);
    return nullptr;
  }

  pthread_mutex_t lock_ = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t changed_ = PTHREAD_COND_INITIALIZER;
  bool closing_ = false;
  pthread_t writer_;
};
