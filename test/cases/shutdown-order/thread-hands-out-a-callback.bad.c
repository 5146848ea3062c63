// case: what the thread itself passes to unseen code cannot have joined that thread
#include <pthread.h>
#include <stdlib.h>

struct list;
void list_each(struct list *peers, void (*visit)(void *));
void peer_notify(void *peer);

struct feed {
  pthread_t pump;
  char *buffer;
  struct list *peers;
  volatile int quit;
};

static void *pump(void *data) {
  struct feed *feed = data;
  while (!feed->quit)
    ++feed->buffer[0];
  list_each(feed->peers, peer_notify);
  return NULL;
}

void feed_create(struct feed **made) {
  struct feed *feed = calloc(1, sizeof *feed);
  feed->buffer = malloc(8);
  pthread_create(&feed->pump, NULL, pump, feed);
  *made = feed;
}

void feed_destroy(struct feed *feed) {
  feed->quit = 1;
  free(feed->buffer); // expect: shutdown-order 'buffer'
  pthread_join(feed->pump, NULL);
  free(feed);
}
