// case: one flag ends both threads, and main waits for only one of them
#include <pthread.h>
#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t leaving;
static long samples;

static void leave(int number) { leaving = number != 0; } // expect: missing-wait 'writer'

static void *read_samples(void *unused) {
  while (!leaving && getchar() != EOF)
    samples++;
  return unused;
}

static void *write_samples(void *unused) {
  while (!leaving)
    printf("%ld\n", samples);
  return unused;
}

int main(void) {
  pthread_t reader, writer;
  signal(SIGTERM, leave);
  pthread_create(&writer, NULL, write_samples, NULL);
  pthread_create(&reader, NULL, read_samples, NULL);
  pthread_join(reader, NULL);
  return 0;
}
