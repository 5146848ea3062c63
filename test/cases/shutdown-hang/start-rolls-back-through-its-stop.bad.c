// case: a start that gives up through its stop still leaves the thread to that stop
#include <poll.h>
#include <pthread.h>

static struct {
  pthread_t thread;
  struct pollfd watched;
  _Bool created;
} control;

static void *serve(void *unused) {
  while (control.created) poll(&control.watched, 1, -1);
  return unused;
}

void control_free(void) {
  if (control.created) {
    control.created = 0;
    pthread_join(control.thread, NULL); // expect: shutdown-hang never woken
  }
}

int control_thread_init(void) {
  control.created = 1;
  if (pthread_create(&control.thread, NULL, serve, NULL) != 0) {
    control.created = 0;
    goto fail;
  }
  return 0;
fail:
  control_free();
  return -1;
}
