// case: two error paths leak a new socket, and a flag is set without its mutex
#include <netinet/in.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

int dial(const struct sockaddr *to, socklen_t size, const int *option) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  if (setsockopt(fd, SOL_SOCKET, SO_SNDBUF, option, sizeof *option) != 0) //-
    return -1; //- // expect: skipped-cleanup 'fd'
//+  if (setsockopt(fd, SOL_SOCKET, SO_SNDBUF, option, sizeof *option) != 0) {
//+    close(fd);
//+    return -1;
//+  }
  if (connect(fd, to, size) != 0) {
//+    close(fd);
    return -2; // note: leaked here too
  }
  return fd;
}

struct spool {
  pthread_t thread;
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  int quit;
};

static void *spool_run(void *data) {
  struct spool *spool = data;
  pthread_mutex_lock(&spool->mutex);
  while (!spool->quit)
    pthread_cond_wait(&spool->changed, &spool->mutex);
  pthread_mutex_unlock(&spool->mutex);
  return NULL;
}

void spool_start(struct spool *spool) {
  pthread_create(&spool->thread, NULL, spool_run, spool);
}

void spool_stop(struct spool *spool) {
//+  pthread_mutex_lock(&spool->mutex);
  spool->quit = 1;
//+  pthread_mutex_unlock(&spool->mutex);
  pthread_cond_signal(&spool->changed);
  pthread_join(spool->thread, NULL); // expect: shutdown-hang 'thread'
}
