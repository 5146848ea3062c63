// case: meter_stop has checked ready, so record() cannot take the lazy start that frees the cells
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_int quit, ready;
static atomic_int *cells;
static pthread_t ticker;

static void *tick(void *arg) {
  while (!quit) ++*cells;
  return arg;
}

void meter_start(void) {
  if (ready) return;
  free(cells);
  cells = calloc(1, sizeof *cells);
  ready = 1;
  pthread_create(&ticker, 0, tick, 0);
}

static void record(void) {
  if (!ready) meter_start();
  ++*cells;
}

void meter_stop(void) {
  if (!ready) return;
  record();
  quit = 1;
  pthread_join(ticker, 0);
  ready = 0;
}
