// case: sigfillset only fills the mask of the SIGINT handler
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t running = 1;
static void on_interrupt(int number) { running = 0; }

int main(void) { // expect: missing-shutdown-hook handles only SIGINT
  int server = socket(AF_INET, SOCK_STREAM, 0);
  listen(server, 1);
  struct sigaction action = {.sa_handler = on_interrupt};
  sigfillset(&action.sa_mask);
  sigaction(SIGINT, &action, 0);
  while (running)
    close(accept(server, 0, 0));
  close(server);
}
