// case: SIGINT leads to the clean-up, and SIGTERM does not
#include <signal.h>
#include <unistd.h>
static volatile int go = 1;
static void h(int s) { go = 0; }
int main(int c, char **v) { // expect: missing-shutdown-hook handles only SIGINT, not SIGTERM
  signal(SIGINT, h);
  while (go) {
    sleep(1);
    if (c > 1)
      go = 0;
  }
  unlink("pid");
  return 0;
}
