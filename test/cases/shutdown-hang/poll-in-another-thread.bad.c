// case: main's own timed select does not make the thread's read of the keyboard return
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/select.h>

static volatile sig_atomic_t quit;
static pthread_t keys;
static int last;

static void on_term(int number) { quit = number != 0; }

static void *read_keys(void *unused) {
  while (!quit)
    last = getchar();
  return unused;
}

int main(void) {
  signal(SIGTERM, on_term);
  pthread_create(&keys, NULL, read_keys, NULL);
  while (!quit) {
    fd_set ready;
    FD_ZERO(&ready);
    struct timeval second = {1, 0};
    select(1, &ready, NULL, NULL, &second);
  }
  pthread_join(keys, NULL); // expect: shutdown-hang never woken
}
