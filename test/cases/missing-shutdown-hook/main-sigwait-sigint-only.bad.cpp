// case: the awaited set holds only SIGINT
// std: c++20

#include <chrono>
#include <csignal>
#include <pthread.h>
#include <stop_token>
#include <thread>

class Signals {
public:
  Signals() {
    sigemptyset(&set_);
    sigaddset(&set_, SIGINT);
    pthread_sigmask(SIG_BLOCK, &set_, nullptr);
  }
  void await() { int got; sigwait(&set_, &got); }
private:
  sigset_t set_;
};
int main() { // expect: missing-shutdown-hook main
  Signals signals;
  std::jthread sync([](std::stop_token s) { while (!s.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(100)); });
  signals.await();
}
