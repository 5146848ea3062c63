// case: there is no main, and two functions install the one handler, which logs
#include <signal.h>
#include <stdio.h>
#include <syslog.h>

static volatile sig_atomic_t leaving;

static void say(const char *text) {
  puts(text);
  syslog(LOG_INFO, "%s", text); // note: it calls 'syslog' here
}

static void on_term(int number) {
  say("leaving"); // expect: unsafe-signal-handler 'on_term' calls 'syslog' // note: it calls 'say' here
  leaving = number;
}

static void trap(int number, void (*handler)(int)) { signal(number, handler); }

void trap_term(void) { trap(SIGTERM, on_term); }
void trap_interrupt(void) { trap(SIGINT, on_term); }
