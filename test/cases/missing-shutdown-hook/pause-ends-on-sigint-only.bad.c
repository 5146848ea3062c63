// case: only SIGINT ends the pause after which the tool cleans up
#include <signal.h>
#include <unistd.h>

static void wake(int number) { (void)number; }

int main(void) { // expect: missing-shutdown-hook SIGTERM
  signal(SIGINT, wake);
  pause();
  unlink("/run/inhibit.lock");
  return 0;
}
