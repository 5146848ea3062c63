// case: a thread that only parks after a fatal error needs no stop before its wait
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

struct loader {
  pthread_t thread;
};

static void *load(void *data) {
  if (!getenv("HOME")) {
    fputs("fatal: no home\n", stderr);
    for (;;)
      ;
  }
  return data;
}

void loader_start(struct loader *loader) { pthread_create(&loader->thread, 0, load, loader); }
void loader_wait(struct loader *loader) { pthread_join(loader->thread, 0); }
