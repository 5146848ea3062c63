// case: one loop that waits for the modem tests the flag, and the other gives up after some tries
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t killed;

static void on_term(int number) { killed = number; }

int main(void) {
  char frame[64];
  signal(SIGTERM, on_term);
  int modem = socket(AF_INET, SOCK_DGRAM, 0);
  for (int tries = 0;; usleep(10000))
    if (send(modem, "?", 1, 0) == 1 || ++tries == 5)
      break;
  for (;;) {
    if (killed || recv(modem, frame, sizeof frame, MSG_DONTWAIT) > 0)
      break;
    usleep(10000);
  }
  while (!killed) {
    recv(modem, frame, sizeof frame, MSG_DONTWAIT);
    usleep(10000);
  }
  return close(modem);
}
