#include "watches.h"
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static int routes = -1;
static volatile sig_atomic_t running = 1;

static void on_signal(int number) { running = 0; }

int main(void) {
  atexit(events_exit);
  signal(SIGTERM, on_signal);
  routes = watch_create();
  events_init();
  while (running)
    pause();
}
