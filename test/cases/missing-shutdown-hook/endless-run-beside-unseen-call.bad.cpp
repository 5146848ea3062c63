// case: no handler that an unseen call might install could end a loop without a way out
#include <sys/socket.h>
#include <unistd.h>

void openLog();
int parseNumber(const char *text, unsigned long *result);

struct Listener {
  Listener() : fd(socket(AF_INET, SOCK_STREAM, 0)) { listen(fd, 1); }
  ~Listener() { close(fd); }
  int fd;
};

int main() { // expect: missing-shutdown-hook SIGTERM
  openLog();
  unsigned long port = 0;
  parseNumber("80", &port);
  Listener listener;
  for (;;) close(accept(listener.fd, nullptr, nullptr));
}
