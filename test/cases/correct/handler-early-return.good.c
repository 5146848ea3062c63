// case: SIGTERM sets the flag and returns; only SIGSEGV reaches syslog and abort
#define _GNU_SOURCE
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <syslog.h>
#include <unistd.h>

static volatile sig_atomic_t quit;

static void h(int s) {
  if (s == SIGTERM) {
    quit = 1;
    return;
  }
  syslog(LOG_CRIT, "crash");
  abort();
}

int main(void) {
  signal(SIGTERM, h);
  signal(SIGSEGV, h);
  int s = socket(AF_INET, SOCK_DGRAM, 0);
  while (!quit) {
    send(s, "x", 1, 0);
    sleep(1);
  }
  close(s);
}
