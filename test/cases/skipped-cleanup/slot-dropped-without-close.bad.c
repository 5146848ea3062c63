// case: when the peer has hung up, its seat is given up without closing the socket
#include <sys/socket.h>
#include <unistd.h>

#define SEATS 8
struct seat {
  int fd;
  long bytes;
};
static struct seat seats[SEATS];

void seats_init(void) {
  for (int i = 0; i < SEATS; i++)
    seats[i].fd = -1;
}

void seats_admit(int door) {
  for (int i = 0; i < SEATS; i++) {
    if (seats[i].fd < 0) {
      seats[i].fd = accept(door, NULL, NULL);
      return;
    }
  }
}

void seats_read(int i) {
  char chunk[200];
  long got = recv(seats[i].fd, chunk, sizeof chunk, 0);
  if (got <= 0) {
    seats[i].fd = -1; // expect: skipped-cleanup 'seats.fd'
    return;
  }
  seats[i].bytes += got;
}

void seats_close(void) {
  for (int i = 0; i < SEATS; i++)
    if (seats[i].fd >= 0)
      close(seats[i].fd);
}
