version: 1
library: libusb
headers: [libusb.h]
packages: [libusb-1.0]

resources:
  - name: USB device
    kind: client
    fix: {end: libusb_close($), unset: nullptr}
    calls:
      - {names: [libusb_open], does: [start], handle: out1}
      - {names: [libusb_open_device_with_vid_pid], does: [start], handle: result}
      - {names: [libusb_close], does: [close]}
      - {names: [libusb_release_interface, libusb_attach_kernel_driver,
                 libusb_detach_kernel_driver], means: read}
