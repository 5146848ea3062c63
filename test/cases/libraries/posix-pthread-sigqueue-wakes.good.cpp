// case: pthread_sigqueue wakes sigwait
#include <pthread.h>
#include <signal.h>
#include <atomic>
#include <thread>
class Signals {
public:
  void start() {
    sigemptyset(&set_); sigaddset(&set_, SIGUSR1); pthread_sigmask(SIG_BLOCK, &set_, nullptr);
    thread_ = std::thread([this] { for (int n; !quit_;) sigwait(&set_, &n); });
  }
  void stop() { quit_ = true; pthread_sigqueue(thread_.native_handle(), SIGUSR1, sigval{}); thread_.join(); }
private:
  sigset_t set_;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
