// case: only SIGINT leads to the exit handler of a program that loops for ever
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static long frames;

static void clean_up(void) { unlink("/run/scanner.pid"); }
static void leave(int number) { exit(number == 0); }
static void scan(void) { ++frames; }

int main(void) { // expect: missing-shutdown-hook SIGTERM
  signal(SIGINT, leave);
  atexit(clean_up);
  for (;;)
    scan();
}
