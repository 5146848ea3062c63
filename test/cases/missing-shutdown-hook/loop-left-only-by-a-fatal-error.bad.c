// case: an abort on a corrupt packet does not make the daemon a program that ends by itself
#include <stdlib.h>
#include <sys/socket.h>

static int tunnel;
static int version;

static void handle_packet(void) {
  char packet[64];
  recv(tunnel, packet, sizeof packet, 0);
  version = packet[0];
  if (version > 2)
    abort();
  if (version == 0)
    exit(1);
}

int main(void) { // expect: missing-shutdown-hook SIGTERM
  tunnel = socket(AF_INET, SOCK_DGRAM, 0);
  for (;;)
    handle_packet();
}
