// case: strict mode reports a handler that only prints
// option: lifecycle.StrictMode=true
#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t leaving;

static void on_term(int number) {
  printf("signal %d\n", number); // expect: unsafe-signal-handler calls 'printf'
  leaving = 1;
}

void trap_signals(void) { signal(SIGTERM, on_term); }
