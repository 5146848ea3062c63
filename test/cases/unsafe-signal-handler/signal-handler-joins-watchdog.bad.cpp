// case: the handler calls forceQuit(), which joins the watchdog; that join throws or hangs if the interrupted thread is the watchdog or is joining it

#include <atomic>
#include <csignal>
#include <cstdio>
#include <poll.h>
#include <thread>

class Supervisor {
public:
  void run() {
    watchdog_ = std::thread([this] { watch(); });
    watchdog_.join();
    std::printf("left after %ld checks\n", checks_);
  }
  void forceQuit() {
    quitting_ = true;
    if (watchdog_.joinable())
      watchdog_.join();
  }

private:
  void watch() {
    while (!quitting_) {
      poll(nullptr, 0, 200);
      ++checks_;
    }
  }

  std::atomic<bool> quitting_{false};
  long checks_ = 0;
  std::thread watchdog_;
};

static Supervisor supervisor;

static void onTerm(int) { supervisor.forceQuit(); } // expect: unsafe-signal-handler 'onTerm'

static void installHandlers() {
  struct sigaction action {};
  action.sa_handler = onTerm;
  sigemptyset(&action.sa_mask);
  sigaction(SIGTERM, &action, nullptr);
  sigaction(SIGINT, &action, nullptr);
}

int main() {
  installHandlers();
  supervisor.run();
}
