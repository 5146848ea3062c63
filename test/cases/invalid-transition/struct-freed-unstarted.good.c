// case: the join is made only if the radio was started
#include <pthread.h>
#include <stdlib.h>

struct radio {
  pthread_t receiver;
  volatile int on;
  int frames;
};

static void *receive(void *data) {
  struct radio *radio = data;
  while (radio->on)
    ++radio->frames;
  return NULL;
}

struct radio *radio_open(void) { return calloc(1, sizeof(struct radio)); }

void radio_start(struct radio *radio) {
  radio->on = 1;
  pthread_create(&radio->receiver, NULL, receive, radio);
}

void radio_close(struct radio *radio) {
  if (radio->on) {
    radio->on = 0;
    pthread_join(radio->receiver, NULL);
  }
  free(radio);
}
