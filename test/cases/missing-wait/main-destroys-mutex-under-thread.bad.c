// case: main destroys a mutex that a thread still takes, and never joins that thread
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool done;
static int samples;

static void *sample(void *unused) {
  while (!done) {
    pthread_mutex_lock(&lock);
    ++samples;
    pthread_mutex_unlock(&lock);
  }
  return unused;
}

int main(void) {
  pthread_t sampler;
  pthread_create(&sampler, NULL, sample, NULL);
  sleep(1);
  done = 1; // expect: missing-wait 'sampler'
  pthread_mutex_destroy(&lock);
}
