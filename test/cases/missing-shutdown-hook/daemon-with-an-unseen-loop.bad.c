// case: a daemon sets up its signals in plain sight, and leaves out SIGTERM
#include <signal.h>
#include <unistd.h>

extern volatile sig_atomic_t leaving;
void dispatch_events(void);

static void leave(int signal) { leaving = signal; }

int main(void) { // expect: missing-shutdown-hook only SIGINT
  signal(SIGINT, leave);
  signal(SIGQUIT, leave);
  if (daemon(0, 0) != 0)
    return 1;
  dispatch_events();
  return 0;
}
