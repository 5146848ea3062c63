// case: the handler only sets a flag, and accept() is restarted after it, so main never sees the flag
#include <arpa/inet.h>
#include <csignal>
#include <cstdio>
#include <sys/socket.h>
#include <unistd.h>

static volatile std::sig_atomic_t ending = 0;

int main() { // expect: missing-shutdown-hook stays blocked after its SIGTERM handler has run
  std::signal(SIGTERM, [](int) { ending = 1; });
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  bind(listener, reinterpret_cast<sockaddr *>(&address), sizeof address);
  listen(listener, 8);
  while (!ending) {
    const int peer = accept(listener, nullptr, nullptr);
    if (peer >= 0)
      close(peer);
  }
  close(listener);
  std::puts("stopped");
}
