// case: the program takes at most four waiting connections from a non-blocking socket and ends by itself
#include <sys/socket.h>
#include <unistd.h>

static void drain(int door) {
  int taken = 0;
  while (taken++ < 4) {
    int guest = accept(door, 0, 0);
    if (guest < 0) return;
    close(guest);
  }
}

int main(void) {
  int door = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (door < 0) return 1;
  listen(door, 4);
  drain(door);
  close(door);
  return 0;
}
