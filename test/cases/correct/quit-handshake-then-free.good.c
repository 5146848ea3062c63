// case: mailbox_destroy posts "quit" and sleeps until the thread has acknowledged it; after that the thread never touches the mailbox
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

struct mailbox { int fd[2]; };
struct letter { int quit; sem_t *done; };

static struct mailbox *box;
static pthread_t courier;
static sem_t answered;

static void *deliver(void *unused) {
  for (;;) {
    struct letter letter;
    if (read(box->fd[0], &letter, sizeof letter) != sizeof letter)
      continue;
    sem_post(letter.done);
    if (letter.quit)
      return NULL;
  }
}

static void mailbox_destroy(struct mailbox *m) {
  struct letter letter = {1, &answered};
  write(m->fd[1], &letter, sizeof letter);
  while (sem_wait(&answered) != 0) {
  }
  close(m->fd[0]);
  close(m->fd[1]);
  free(m);
}

void post_init(void) {
  sem_init(&answered, 0, 0);
  box = calloc(1, sizeof *box);
  pipe(box->fd);
  pthread_create(&courier, NULL, deliver, NULL);
}

void post_deinit(void) {
  mailbox_destroy(box);
  pthread_join(courier, NULL);
}
