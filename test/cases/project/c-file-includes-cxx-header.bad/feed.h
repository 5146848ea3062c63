#pragma once
#include <pthread.h>

struct feed {
  pthread_t reader;
  volatile int quit;
  int lines;
};

void feed_start(struct feed *feed);
void feed_stop(struct feed *feed);
