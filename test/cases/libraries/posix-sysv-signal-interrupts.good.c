// case: under strict ISO C, glibc's signal() has no SA_RESTART, so accept returns
// std: c11
#define _POSIX_C_SOURCE 200809L
#include <signal.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
static volatile sig_atomic_t quit;
static void on_signal(int number) { (void)number; quit = 1; }
int main(void) {
  struct sockaddr_un address = {AF_UNIX, "service.sock"};
  int listener = socket(AF_UNIX, SOCK_STREAM, 0);
  bind(listener, (struct sockaddr *)&address, sizeof address);
  listen(listener, 8);
  signal(SIGTERM, on_signal);
  while (!quit) {
    int peer = accept(listener, 0, 0);
    if (peer >= 0) close(peer);
  }
  close(listener);
  return unlink(address.sun_path);
}
