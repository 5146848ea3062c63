// case: the thread's function closes a member, but its loop is no wait for the thread
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct pin {
  pthread_t watcher;
  int value;
  int edges;
};

static void *watch(void *argument) {
  struct pin *pin = (struct pin *)argument;
  char level;
  pin->value = open("value", O_RDONLY);
  for (;;) {
    if (read(pin->value, &level, 1) != 1) {
      close(pin->value);
      pin->value = -1;
      return NULL;
    }
    pin->edges++;
  }
}

void pin_start(struct pin *pin) { pthread_create(&pin->watcher, NULL, watch, pin); }

void pin_free(struct pin *pin) {
  pthread_cancel(pin->watcher); // expect: missing-wait 'watcher'
  free(pin);
}
