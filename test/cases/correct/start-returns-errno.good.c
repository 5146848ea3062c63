// case: a start that returns -errno has failed, so the stop that joins is not called
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

struct gateway {
  int fd;
  pthread_t pump;
  atomic_bool up;
};

static void *pump_frames(void *data) {
  struct gateway *gateway = data;
  while (gateway->up)
    usleep(1000);
  return 0;
}

int gateway_bringup(struct gateway *gateway, const char *device, int ready) {
  gateway->fd = open(device, O_RDWR);
  if (gateway->fd < 0)
    return -errno;
  gateway->up = 1;
  if (pthread_create(&gateway->pump, 0, pump_frames, gateway) != 0)
    return -1;
  if (write(ready, "", 1) < 0)
    return -errno;
  return 0;
}

void gateway_teardown(struct gateway *gateway) {
  gateway->up = 0;
  pthread_join(gateway->pump, 0);
  close(gateway->fd);
}
