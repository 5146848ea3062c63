// case: neither standard input nor a file that is opened on the spot can be the control socket
#include <fcntl.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct tap {
  int frames, control;
};

void tap_open(struct tap *tap) {
  tap->frames = socket(AF_INET, SOCK_DGRAM, 0);
  tap->control = socket(AF_INET, SOCK_DGRAM, 0); // expect: missing-stop 'control'
  close(0);
  int mode = open("mode", O_WRONLY);
  write(mode, "1", 1);
  close(mode);
}

void tap_close(struct tap *tap) {
  close(tap->frames);
  free(tap);
}
