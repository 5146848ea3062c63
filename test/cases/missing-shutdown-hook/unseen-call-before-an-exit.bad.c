// case: an unseen function that only a failed start calls installs no handler for the run
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

void print_usage(void);

static int running = 1;

int main(int count, char **arguments) { // expect: missing-shutdown-hook SIGTERM
  if (count > 1 && arguments[1][0] == '-') {
    print_usage();
    exit(2);
  }
  const int door = socket(AF_INET, SOCK_STREAM, 0);
  listen(door, 4);
  while (running) close(accept(door, NULL, NULL));
}
