// case: SIGTERM is installed from a table walked by pointer
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

struct sig {
  int signo;
  void (*handler)(int);
};

static volatile sig_atomic_t quit;

static void on_quit(int s) { quit = 1; }
static const struct sig signals[] = {{SIGINT, on_quit}, {SIGTERM, on_quit}, {0, NULL}};

static void *work(void *a) {
  while (!quit)
    sleep(1);
  return a;
}

int main(void) {
  pthread_t t;
  for (const struct sig *s = signals; s->signo; s++)
    signal(s->signo, s->handler);
  pthread_create(&t, NULL, work, NULL);
  while (!quit)
    sleep(1);
  pthread_join(t, NULL);
}
