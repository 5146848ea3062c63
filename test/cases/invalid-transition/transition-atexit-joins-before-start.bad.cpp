// case: an early exit runs the atexit function, which joins a thread that was not started
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
static pthread_t tid;
static volatile int run = 1;
static void *f(void *a) {
  while (run)
    sleep(1);
  return 0;
}
static void quit() {
  run = 0;
  pthread_join(tid, 0); // expect: invalid-transition 'tid'
}
int main(int c, char **v) {
  atexit(quit);
  if (c > 1)
    exit(1);
  pthread_create(&tid, 0, f, 0);
  sleep(5);
  return 0;
}
