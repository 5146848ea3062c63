// case: shutdown only tries to join each I/O thread, then frees the array they live in
#define _GNU_SOURCE
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define status_debug(...) fprintf(stderr, __VA_ARGS__)

struct lane {
  pthread_t self;
  atomic_int leave;
  unsigned long turns;
};
struct httpd {
  struct { struct lane *lanes; int count; } io;
  int keep_alive;
};

static void *lane_main(void *data)
{
  struct lane *t = data;
  while (!t->leave) {
    poll(NULL, 0, 50);
    t->turns++;
  }
  return NULL;
}

void httpd_lanes_init(struct httpd *h, int n)
{
  int i;
  h->io.lanes = calloc(n, sizeof(struct lane));
  if (!h->io.lanes)
    abort();
  h->io.count = n;
  for (i = 0; i < n; i++)
    if (pthread_create(&h->io.lanes[i].self, NULL, lane_main, &h->io.lanes[i]))
      abort();
}

void httpd_lanes_shutdown(struct httpd *h)
{
  struct lane *t;
  int i;
  for (i = h->io.count - 1; i >= 0; i--)
    h->io.lanes[i].leave = 1; // expect: missing-wait 'lanes.self'
  for (i = h->io.count - 1; i >= 0; i--) {
    t = &h->io.lanes[i];
    status_debug("waiting for lane %d\n", i);
    pthread_tryjoin_np(t->self, NULL);
  }
  free(h->io.lanes);
  h->io.lanes = NULL;
  h->io.count = 0;
}
