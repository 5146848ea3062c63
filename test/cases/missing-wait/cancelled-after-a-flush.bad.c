// case: a function that waits for the queue to drain is no join of a thread that is cancelled
#include <pthread.h>

struct worker {
  pthread_t thread;
  pthread_mutex_t lock;
  pthread_cond_t idle;
  int pending;
};

static void *work(void *data) {
  struct worker *worker = data;
  for (;;) {
    pthread_testcancel();
    pthread_mutex_lock(&worker->lock);
    worker->pending = 0;
    pthread_cond_signal(&worker->idle);
    pthread_mutex_unlock(&worker->lock);
  }
}

void worker_init(struct worker *worker) { pthread_create(&worker->thread, 0, work, worker); }

void worker_wait(struct worker *worker) {
  pthread_mutex_lock(&worker->lock);
  while (worker->pending)
    pthread_cond_wait(&worker->idle, &worker->lock);
  pthread_mutex_unlock(&worker->lock);
}

void worker_exit(struct worker *worker) {
  pthread_cancel(worker->thread); // expect: missing-wait never joined
  pthread_mutex_destroy(&worker->lock);
}
