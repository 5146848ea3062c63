// case: joins a thread in select with no timeout, which nothing wakes
#include <unistd.h>
#include <signal.h>
#include <pthread.h>
#include <netinet/in.h>
#include <sys/select.h>
static volatile sig_atomic_t quit;

static void on_sig(int s) { quit = 1; }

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

static int s;

static void *w(void *a) {
  while (!quit) {
    fd_set r;
    FD_ZERO(&r);
    FD_SET(s, &r);
    if (select(s + 1, &r, 0, 0, 0) > 0)
      serve(accept(s, 0, 0));
  }
  return 0;
}

int main(void) {
  signal(SIGINT, on_sig);
  signal(SIGTERM, on_sig);
  s = open_listener(80);
  if (s < 0)
    return 1;
  pthread_t t;
  pthread_create(&t, 0, w, 0);
  while (!quit)
    sleep(1);
  pthread_join(t, 0); // expect: shutdown-hang 't'
  close(s);
}
