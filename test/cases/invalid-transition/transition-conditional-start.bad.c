// case: the start is conditional, and the join is not
#include <pthread.h>
#include <unistd.h>
static pthread_t tid;
static volatile int run = 1;
int opt;
static void *f(void *a) {
  while (run)
    sleep(1);
  return 0;
}
static void bg_start(void) { pthread_create(&tid, 0, f, 0); }
static void bg_stop(void) {
  run = 0;
  pthread_join(tid, 0); // expect: invalid-transition 'tid'
}
int main(int c, char **v) {
  if (c > 1)
    opt = 1;
  if (opt)
    bg_start();
  sleep(5);
  bg_stop();
  return 0;
}
