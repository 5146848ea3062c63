// case: both signals end the pause after which the tool cleans up
#include <signal.h>
#include <unistd.h>

static void wake(int number) { (void)number; }

int main(void) {
  signal(SIGINT, wake);
  signal(SIGTERM, wake);
  pause();
  unlink("/run/inhibit.lock");
  return 0;
}
