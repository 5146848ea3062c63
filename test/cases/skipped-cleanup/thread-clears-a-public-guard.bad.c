// case: the thread clears the flag that guards its join, and other code can write that flag too
#include <pthread.h>
#include <stdbool.h>

struct radio {
  pthread_t reader;
  bool streaming;
};

int radio_poll(void);
void radio_tune(bool *streaming);

static void *read_samples(void *data) {
  struct radio *radio = data;
  while (radio->streaming)
    if (radio_poll() < 0)
      radio->streaming = false;
  return 0;
}

void radio_start(struct radio *radio) {
  radio_tune(&radio->streaming);
  radio->streaming = true;
  pthread_create(&radio->reader, 0, read_samples, radio);
}

void radio_stop(struct radio *radio) {
  if (radio->streaming) { // expect: skipped-cleanup 'reader'
    radio->streaming = false;
    pthread_join(radio->reader, 0);
  }
}
