// case: without SA_RESTART the receive fails with EINTR and the loop ends
#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <arpa/inet.h>
#include <sys/socket.h>

enum { OP_RRQ = 1, OP_WRQ = 2, OP_ERROR = 5 };

static volatile sig_atomic_t finished;

static void note_signal(int sig) {
  finished = 1;
}

static void install(void) {
  struct sigaction sa;
  memset(&sa, 0, sizeof sa);
  sa.sa_handler = note_signal;
  sigaction(SIGTERM, &sa, NULL);
  sigaction(SIGINT, &sa, NULL);
}

static int open_port(int port) {
  struct sockaddr_in a = {.sin_family = AF_INET, .sin_port = htons(port)};
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    return -1;
  a.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(fd, (struct sockaddr *)&a, sizeof a) < 0) {
    close(fd);
    return -1;
  }
  return fd;
}

static void refuse(int fd, struct sockaddr_in *to) {
  static const char pkt[] = {0, OP_ERROR, 0, 2, 'n', 'o', 0};
  sendto(fd, pkt, sizeof pkt, 0, (struct sockaddr *)to, sizeof *to);
}

int main(void) {
  int fd = open_port(6969);
  if (fd < 0)
    return 1;
  install();
  while (!finished) {
    unsigned char pkt[516];
    struct sockaddr_in from;
    socklen_t len = sizeof from;
    ssize_t n = recvfrom(fd, pkt, sizeof pkt, 0, (struct sockaddr *)&from, &len);
    if (n < 4)
      continue;
    if (pkt[1] == OP_RRQ || pkt[1] == OP_WRQ)
      refuse(fd, &from);
  }
  close(fd);
  return 0;
}
