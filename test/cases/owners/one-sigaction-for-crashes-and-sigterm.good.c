// case: one structure is filled for a crash handler that allocates, and again for a safe handler of SIGTERM
#include <signal.h>
#include <stdlib.h>
#include <syslog.h>

static volatile sig_atomic_t leaving;

static void on_crash(int number) {
  syslog(LOG_CRIT, "signal %d", number);
  abort();
}

static void on_term(int number) { leaving = number; }

static void on_any(int number) {
  switch (number) {
  case SIGSEGV:
  case SIGFPE:
    on_crash(number);
    return;
  default:
    leaving = 1;
  }
}

void trap_signals(void) {
  struct sigaction action = {0};
  action.sa_handler = on_crash;
  sigaction(SIGBUS, &action, NULL);
  action.sa_handler = on_term;
  sigaction(SIGTERM, &action, NULL);
  signal(SIGSEGV, on_any);
  signal(SIGINT, on_any);
}
