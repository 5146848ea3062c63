// case: only a key press lets the thread see its flag
#include <pthread.h>
#include <stdio.h>

static pthread_t keys;
static volatile int leaving, last_key;

static void *read_keys(void *unused) {
  while (!leaving)
    last_key = getchar();
  return unused;
}

void keys_start(void) { pthread_create(&keys, NULL, read_keys, NULL); }

void keys_stop(void) {
  leaving = 1;
  pthread_join(keys, NULL); // expect: shutdown-hang 'keys'
}
