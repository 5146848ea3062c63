// case: timer_delete() does not wait for a SIGEV_THREAD callback already under way, which then posts the freed semaphore
// std: gnu11

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

struct wakeup {
  sem_t sem;
  _Atomic long ticks;
};

static struct wakeup *wakeup;
static timer_t tick_timer;

static void on_tick(union sigval value) {
  struct wakeup *target = value.sival_ptr;
  usleep(20000);
  target->ticks++;
  sem_post(&target->sem);
}

static int cpu_boot(void) {
  if (!(wakeup = calloc(1, sizeof *wakeup)))
    return -1;
  sem_init(&wakeup->sem, 0, 0);
  struct sigevent event = {.sigev_notify = SIGEV_THREAD, .sigev_value.sival_ptr = wakeup};
  event.sigev_notify_function = on_tick;
  if (timer_create(CLOCK_MONOTONIC, &event, &tick_timer) != 0) {
    sem_destroy(&wakeup->sem);
    free(wakeup);
    return -1;
  }
  struct itimerspec every = {{0, 5000000}, {0, 5000000}};
  timer_settime(tick_timer, 0, &every, NULL);
  return 0;
}

static void cpu_halt(void) {
  timer_delete(tick_timer); // expect: missing-wait tick_timer
  sem_destroy(&wakeup->sem);
  free(wakeup);
  wakeup = NULL;
}

int main(void) {
  if (cpu_boot() != 0)
    return 2;
  sem_wait(&wakeup->sem);
  cpu_halt();
  usleep(100000);
  return 0;
}
