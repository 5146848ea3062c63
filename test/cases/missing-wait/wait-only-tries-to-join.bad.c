// case: one pthread_tryjoin_np does not wait; in a loop it does
#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static pthread_t sweeper, scanner;
static atomic_int sweeping, scanning;

static void *sweep(void *unused) {
  while (sweeping)
    sleep(1);
  return unused;
}
static void *scan(void *unused) {
  while (scanning)
    sleep(1);
  return unused;
}

void chores_start(void) {
  sweeping = scanning = 1;
  pthread_create(&sweeper, NULL, sweep, NULL);
  pthread_create(&scanner, NULL, scan, NULL);
}

void chores_stop(void) {
  sweeping = 0; // expect: missing-wait 'sweeper'
  pthread_tryjoin_np(sweeper, NULL);
  scanning = 0;
  while (pthread_tryjoin_np(scanner, NULL) != 0)
    usleep(1000);
}
