// case: the shutdown that SIGINT leads to is judged, though SIGTERM has no handler
#include <pthread.h>
#include <signal.h>

void configure(void);

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t filled = PTHREAD_COND_INITIALIZER;
static volatile sig_atomic_t leaving;
static int samples;
volatile sig_atomic_t paused;

static void interrupt(int number) { leaving = number != 0; }

static void *sample(void *unused) {
  while (!leaving) {
    pthread_mutex_lock(&lock);
    ++samples;
    pthread_cond_signal(&filled);
    pthread_mutex_unlock(&lock);
  }
  return unused;
}

int main(void) { // expect: missing-shutdown-hook only SIGINT
  pthread_t sampler;
  configure();
  signal(SIGINT, interrupt);
  pthread_create(&sampler, NULL, sample, NULL);
  pthread_mutex_lock(&lock);
  while (!leaving && !paused) pthread_cond_wait(&filled, &lock);
  pthread_join(sampler, NULL); // expect: shutdown-hang 'lock'
}
