// case: joins a thread blocked in recv on a connected socket, which nothing wakes
#include <unistd.h>
#include <signal.h>
#include <pthread.h>
#include <netinet/in.h>
static volatile sig_atomic_t quit;

static void on_sig(int s) { quit = 1; }

static int s;

static void *w(void *a) {
  char b[9];
  while (!quit) {
    if (recv(s, b, 9, 0) <= 0)
      break;
  }
  return 0;
}

int main(void) {
  signal(SIGINT, on_sig);
  signal(SIGTERM, on_sig);
  s = socket(AF_INET, SOCK_STREAM, 0);
  struct sockaddr_in a = {AF_INET};
  if (connect(s, (void *)&a, sizeof a))
    return 1;
  pthread_t t;
  pthread_create(&t, 0, w, 0);
  while (!quit)
    sleep(1);
  pthread_join(t, 0); // expect: shutdown-hang 't'
  close(s);
}
