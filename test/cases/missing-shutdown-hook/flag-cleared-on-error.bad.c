// case: no handler; only a poll error clears the global flag
#include <unistd.h>
#include <netinet/in.h>
#include <poll.h>

static int open_listener(int port) {
  int s = socket(AF_INET, SOCK_STREAM, 0);
  if (s < 0)
    return -1;
  struct sockaddr_in a = {0};
  a.sin_family = AF_INET;
  a.sin_port = htons(port);
  if (bind(s, (struct sockaddr *)&a, sizeof a) < 0 || listen(s, 16) < 0) {
    close(s);
    return -1;
  }
  return s;
}

static void serve(int c) {
  char b[256];
  ssize_t n = read(c, b, sizeof b);
  if (n > 0)
    write(c, b, n);
  close(c);
}

static int running = 1;

int main(void) { // expect: missing-shutdown-hook 'main'
  int s = open_listener(80);
  if (s < 0)
    return 1;
  while (running) {
    struct pollfd p = {s, POLLIN};
    if (poll(&p, 1, -1) < 0) {
      running = 0;
      continue;
    }
    serve(accept(s, 0, 0));
  }
  close(s);
}
