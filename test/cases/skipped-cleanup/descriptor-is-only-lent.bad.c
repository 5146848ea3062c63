// case: a descriptor that is printed, or lent to a function and closed afterwards, is still its opener's to close
#include <sys/socket.h>
#include <unistd.h>

void log_line(const char *format, ...);
void tune(int descriptor);
int adopt(int descriptor);

int printed(const struct sockaddr *peer, socklen_t size) {
  int link = socket(AF_INET, SOCK_STREAM, 0);
  if (link < 0)
    return -1;
  log_line("opened %d", link);
  if (connect(link, peer, size) < 0)
    return -1; // expect: skipped-cleanup 'link'
  return link;
}

int lent(const struct sockaddr *peer, socklen_t size) {
  int link = socket(AF_INET, SOCK_STREAM, 0);
  if (link < 0)
    return -1;
  tune(link);
  if (connect(link, peer, size) < 0)
    return -1; // expect: skipped-cleanup 'link'
  return close(link);
}

// A function that reports a failure may have closed the descriptor itself.
int tested(void) {
  int link = socket(AF_INET, SOCK_STREAM, 0);
  if (link < 0)
    return -1;
  if (adopt(link) < 0)
    return -1;
  return close(link);
}
