// case: one error path of a connect helper leaks the socket
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>
int conn_open(struct sockaddr *a) {
  int s = socket(2, 1, 0);
  if (s < 0)
    return -1;
  if (fcntl(s, F_SETFL, O_NONBLOCK) < 0)
    return -1; // expect: skipped-cleanup 's'
  if (connect(s, a, 16) < 0) {
    close(s);
    return -1;
  }
  return s;
}
