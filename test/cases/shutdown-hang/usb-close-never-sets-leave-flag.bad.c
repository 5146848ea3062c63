// case: close only cancels the transfer and never sets the flag, so the join hangs when no transfer is pending
// pkg: libusb-1.0
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
#include <stdatomic.h>
#include <libusb.h>

struct pad {
  libusb_context *usb;
  struct libusb_transfer *report;
  pthread_t pump;
  atomic_int leave;
};

static void *pad_events(void *arg) {
  struct pad *pad = arg;
  while (!pad->leave) {
    struct timeval slice = {0, 100000};
    libusb_handle_events_timeout(pad->usb, &slice);
  }
  return NULL;
}

/* The context and the transfer stay the caller's. */
struct pad *pad_open(libusb_context *usb, struct libusb_transfer *report) {
  struct pad *pad = calloc(1, sizeof *pad);
  if (!pad)
    return NULL;
  pad->usb = usb;
  pad->report = report;
  if (pthread_create(&pad->pump, NULL, pad_events, pad) != 0) {
    free(pad);
    return NULL;
  }
  return pad;
}

void pad_close(struct pad *pad) {
  libusb_cancel_transfer(pad->report);
  pthread_join(pad->pump, NULL); // expect: shutdown-hang 'pump'
  free(pad);
}
