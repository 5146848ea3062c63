// case: shutdown joins each viewer's thread before freeing it
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct viewer {
  struct viewer *next;
  int fd;
  long seen;
  pthread_t talker;
};
struct screen {
  struct viewer *viewers;
};

static void *viewer_talk(void *arg) {
  struct viewer *v = arg;
  char key;
  while (recv(v->fd, &key, 1, 0) > 0)
    v->seen++;
  v->seen = -1;
  return NULL;
}

void screen_admit(struct screen *s, int fd) {
  struct viewer *v = calloc(1, sizeof *v);
  v->fd = fd;
  if (pthread_create(&v->talker, NULL, viewer_talk, v) != 0)
    abort();
  v->next = s->viewers;
  s->viewers = v;
}

static void viewer_gone(struct viewer *v) {
  close(v->fd);
  free(v);
}

void screen_shutdown(struct screen *s) {
  while (s->viewers) {
    struct viewer *v = s->viewers;
    s->viewers = v->next;
    shutdown(v->fd, SHUT_RDWR);
    pthread_join(v->talker, NULL);
    viewer_gone(v);
  }
}
