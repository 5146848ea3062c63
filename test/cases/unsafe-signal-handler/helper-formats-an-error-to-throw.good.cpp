// case: the handler writes to a pipe, through a helper that allocates only to report a failed write
#include <csignal>
#include <stdexcept>
#include <string>
#include <unistd.h>

static int ends[2];

static void wake() {
  const long written = write(ends[1], "", 1);
  if (written != 1)
    throw std::runtime_error("write returned " + std::to_string(written));
}

static void onSignal(int) { wake(); }

int main() {
  if (pipe(ends) != 0)
    return 1;
  std::signal(SIGTERM, onSignal);
  char byte;
  return read(ends[0], &byte, 1) != 1;
}
