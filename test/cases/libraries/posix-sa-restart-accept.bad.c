// case: with SA_RESTART, accept goes on after the handler
#include <signal.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
static volatile sig_atomic_t quit;
static void on_signal(int number) { (void)number; quit = 1; }
int main(void) { // expect: missing-shutdown-hook stays blocked after its SIGTERM handler has run
  struct sockaddr_un address = {AF_UNIX, "restart.sock"};
  int listener = socket(AF_UNIX, SOCK_STREAM, 0);
  bind(listener, (struct sockaddr *)&address, sizeof address);
  listen(listener, 8);
  struct sigaction action = {0};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGTERM, &action, 0);
  while (!quit) {
    int peer = accept(listener, 0, 0);
    if (peer >= 0) close(peer);
  }
  close(listener);
  return unlink(address.sun_path);
}
