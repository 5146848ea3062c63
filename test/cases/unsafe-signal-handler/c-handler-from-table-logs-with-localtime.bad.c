// case: the handler logs through log_line(), whose localtime() takes a lock that the interrupted call to log_line() may hold
// std: gnu11

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static volatile sig_atomic_t reopen_wanted, quit_wanted;

static void log_line(const char *text) {
  char stamp[32];
  time_t now = time(NULL);
  strftime(stamp, sizeof stamp, "%H:%M:%S", localtime(&now));
  fprintf(stderr, "%s %s\n", stamp, text);
}

static void on_signal(int number) {
  log_line("a signal arrived"); // expect: unsafe-signal-handler 'on_signal'
  if (number == SIGHUP)
    reopen_wanted = 1;
  else
    quit_wanted = 1;
}

static const struct {
  int number;
  void (*handler)(int);
} traps[] = {{SIGHUP, on_signal}, {SIGINT, on_signal}, {SIGTERM, on_signal}, {SIGPIPE, SIG_IGN}};

static int signals_init(void) {
  for (size_t i = 0; i < sizeof traps / sizeof traps[0]; i++) {
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = traps[i].handler;
    if (sigaction(traps[i].number, &action, NULL) != 0)
      return -1;
  }
  return 0;
}

int main(void) {
  if (signals_init() != 0)
    return 2;
  while (!quit_wanted) {
    if (reopen_wanted) {
      reopen_wanted = 0;
      log_line("reopening the log");
    }
    log_line("request forwarded");
  }
  log_line("leaving");
  return 0;
}
