// case: built with -O2 -D_FORTIFY_SOURCE=2, syslog is a macro for __syslog_chk under Clang
#define __OPTIMIZE__ 1
#define _FORTIFY_SOURCE 2
#include <signal.h>
#include <syslog.h>
#include <unistd.h>
static volatile sig_atomic_t quit;
static void on_signal(int number) { syslog(LOG_INFO, "signal %d", number); quit = 1; } // expect: unsafe-signal-handler 'on_signal'
int main(void) {
  signal(SIGTERM, on_signal);
  while (!quit) sleep(1);
}
