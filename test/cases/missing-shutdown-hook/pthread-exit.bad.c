// case: no handler; main leaves by pthread_exit while an endless thread runs
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <pthread.h>

static void *w(void *a) {
  for (;;) {
    puts("x");
    sleep(1);
  }
}

int main(void) { // expect: missing-shutdown-hook 'main'
  pthread_t t;
  pthread_create(&t, 0, w, 0);
  pthread_exit(0);
}
