// case: the last message may rotate the log, which is then open again
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

static FILE *journal;
static atomic_int quit;
static pthread_t ticker;

static void rotate(void) {
  fclose(journal);
  journal = fopen("journal", "w");
}
static void say(const char *text) {
  if (ftell(journal) > 4096) rotate();
  fputs(text, journal);
}
static void *tick(void *unused) {
  while (!quit) say("tick");
  return unused;
}

void meter_start(void) { pthread_create(&ticker, NULL, tick, NULL); }
void meter_stop(void) {
  say("stopping");
  quit = 1;
  pthread_join(ticker, NULL);
}
