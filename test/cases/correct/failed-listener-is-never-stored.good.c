// case: a descriptor that is closed on failure never reaches the global that the exit tests
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t quit;
static int control = -1;

static void on_term(int number) { quit = number; }

static void control_init(void) {
  int fresh = socket(AF_UNIX, SOCK_STREAM, 0);
  if (listen(fresh, 1) != 0) {
    close(fresh);
    return;
  }
  control = fresh;
}

static void control_exit(void) {
  if (control > -1)
    close(control);
}

int main(void) {
  control_init();
  signal(SIGTERM, on_term);
  while (!quit)
    sleep(1);
  control_exit();
}
