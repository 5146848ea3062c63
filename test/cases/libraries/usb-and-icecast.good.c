// case: a USB device and a stream are closed
// pkg: libusb-1.0 shout
#include <libusb.h>
#include <shout/shout.h>
#include <stdlib.h>

struct relay {
  libusb_device_handle *tuner;
  shout_t *stream;
};

int relay_start(struct relay *relay) {
  relay->tuner = libusb_open_device_with_vid_pid(NULL, 1, 2);
  relay->stream = shout_new();
  return shout_open(relay->stream);
}

void relay_stop(struct relay *relay) {
  libusb_release_interface(relay->tuner, 0);
  libusb_close(relay->tuner);
  shout_close(relay->stream);
}

int probe(libusb_device *device) {
  libusb_device_handle *handle;
  int status = libusb_open(device, &handle);
  if (status != 0)
    return status;
  if (libusb_claim_interface(handle, 0) != 0) {
    libusb_close(handle);
    return -1;
  }
  libusb_close(handle);
  return 0;
}
