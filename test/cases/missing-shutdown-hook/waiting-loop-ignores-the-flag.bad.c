// case: the loop that waits for the modem never tests the flag, so SIGTERM is lost until the modem answers
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t killed;

static void on_term(int number) { killed = number; }

int main(void) { // expect: missing-shutdown-hook does not notice SIGTERM
  char frame[64];
  signal(SIGTERM, on_term);
  int modem = socket(AF_INET, SOCK_DGRAM, 0);
  for (;;) { // note: this loop waits with no limit
    if (recv(modem, frame, sizeof frame, MSG_DONTWAIT) > 0)
      break;
    usleep(10000);
  }
  while (!killed) {
    recv(modem, frame, sizeof frame, MSG_DONTWAIT);
    usleep(10000);
  }
  return close(modem);
}
