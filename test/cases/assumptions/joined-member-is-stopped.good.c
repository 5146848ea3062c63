// case: the close function joins a loop that only unseen code can end
// verdict: undecided
#include <pthread.h>
#include <stdlib.h>

int next_report(int channel);

struct device {
  pthread_t reader;
  int channel;
};

static void *read_reports(void *data) {
  struct device *dev = data;
  while (next_report(dev->channel) >= 0) {
  }
  return NULL;
}

int device_open(struct device *dev) { return pthread_create(&dev->reader, NULL, read_reports, dev); }

void device_close(struct device *dev) {
  pthread_join(dev->reader, NULL);
  free(dev);
}
