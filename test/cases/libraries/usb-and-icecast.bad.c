// case: a USB device and a stream are left open, and an error path leaks a device
// pkg: libusb-1.0 shout
#include <libusb.h>
#include <shout/shout.h>
#include <stdlib.h>

struct relay {
  libusb_device_handle *tuner;
  shout_t *stream;
};

int relay_start(struct relay *relay) {
  relay->tuner = libusb_open_device_with_vid_pid(NULL, 1, 2); // expect: missing-stop 'tuner'
  relay->stream = shout_new();
  return shout_open(relay->stream); // expect: missing-stop 'stream'
}

void relay_stop(struct relay *relay) {
  libusb_release_interface(relay->tuner, 0);
}

int probe(libusb_device *device) {
  libusb_device_handle *handle;
  int status = libusb_open(device, &handle);
  if (status != 0)
    return status;
  if (libusb_claim_interface(handle, 0) != 0) {
    return -1; // expect: skipped-cleanup 'handle'
  }
  libusb_close(handle);
  return 0;
}
