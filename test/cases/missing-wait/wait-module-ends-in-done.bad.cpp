// case: a module frees its thread's buffer, and never joins; the function has no shutdown's name
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
static pthread_t t;
static int *buf;
static volatile int run = 1;
static void *w(void *a) {
  while (run) {
    buf[0]++;
    sleep(1);
  }
  return 0;
}
void iptv_init(void) {
  buf = (int *)malloc(4);
  pthread_create(&t, 0, w, 0);
}
void iptv_done(void) {
  run = 0; // expect: missing-wait 't'
  free(buf);
}
