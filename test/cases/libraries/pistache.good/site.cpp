#include <csignal>
#include <pistache/endpoint.h>

struct Site {
  void start() { endpoint_.serveThreaded(); }
  void stop() { endpoint_.shutdown(); }
  Pistache::Http::Endpoint endpoint_;
};

int main() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  Site site;
  site.start();
  int received;
  sigwait(&signals, &received);
  site.stop();
}
