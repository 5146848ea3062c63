// case: the handler posts the semaphore that main sleeps on
// std: c++20

#include <chrono>
#include <csignal>
#include <semaphore.h>
#include <stop_token>
#include <thread>

static sem_t finished;
int main() {
  sem_init(&finished, 0, 0);
  struct sigaction act {};
  act.sa_flags = SA_SIGINFO;
  act.sa_sigaction = [](int, siginfo_t *, void *) { sem_post(&finished); };
  sigaction(SIGTERM, &act, nullptr);
  std::jthread work([](std::stop_token s) { while (!s.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(50)); });
  while (sem_wait(&finished) != 0) {}
}
