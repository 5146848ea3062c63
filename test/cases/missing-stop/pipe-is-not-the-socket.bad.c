// case: closing a pipe does not close the socket beside it
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct feed {
  int socket;
  int notices[2];
};

void feed_open(struct feed *feed) {
  if (pipe(feed->notices) != 0) abort();
  feed->socket = socket(AF_INET, SOCK_DGRAM, 0); // expect: missing-stop 'socket'
}

void feed_close(struct feed *feed) {
  shutdown(feed->socket, SHUT_RDWR);
  close(feed->notices[0]);
  close(feed->notices[1]);
}
