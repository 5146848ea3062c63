// case: bits record what is live
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define F_SOCK 1
#define F_THR 2

struct m {
  unsigned fl;
  int fd;
  pthread_t t;
  atomic_int q;
};

static void *run(void *a) {
  struct m *m = a;
  while (!m->q) {
    send(m->fd, "", 0, 0);
    sleep(1);
  }
  return 0;
}

void m_free(struct m *m) {
  if (m->fl & F_THR) {
    m->q = 1;
    pthread_join(m->t, 0);
  }
  if (m->fl & F_SOCK)
    close(m->fd);
  free(m);
}

struct m *m_new(void) {
  struct m *m = calloc(1, sizeof *m);
  if ((m->fd = socket(AF_INET, SOCK_DGRAM, 0)) < 0)
    goto bad;
  m->fl |= F_SOCK;
  if (pthread_create(&m->t, 0, run, m))
    goto bad;
  m->fl |= F_THR;
  return m;
bad:
  m_free(m);
  return 0;
}
