// case: the thread holds a reference, and calls the same function to give it up
#include <pthread.h>
#include <stdlib.h>

struct request {
  pthread_mutex_t lock;
  int references;
};

void request_put(struct request *request) {
  pthread_mutex_lock(&request->lock);
  int left = --request->references;
  pthread_mutex_unlock(&request->lock);
  if (left == 0) {
    pthread_mutex_destroy(&request->lock);
    free(request);
  }
}

static void *answer(void *data) {
  request_put(data);
  return 0;
}

void request_send(struct request *request) {
  pthread_t thread;
  ++request->references;
  pthread_create(&thread, 0, answer, request);
}
