// case: SIGTERM is trapped whether or not standard input is a terminal

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <semaphore.h>
#include <thread>
#include <unistd.h>

class Broker {
public:
  Broker() {
    router_ = std::thread([this] {
      for (; open_; ++routed_)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    });
  }
  ~Broker() {
    open_ = false;
    router_.join();
    std::printf("flushed %ld messages\n", routed_);
  }

private:
  std::atomic<bool> open_{true};
  long routed_ = 0;
  std::thread router_;
};

static sem_t closingTime;

static void trap(int number) {
  struct sigaction action {};
  action.sa_handler = [](int) { sem_post(&closingTime); };
  sigaction(number, &action, nullptr);
}

int main() {
  sem_init(&closingTime, 0, 0);
  trap(SIGINT);
  trap(SIGTERM);
  if (isatty(STDIN_FILENO)) {
    std::puts("press Ctrl-C to leave");
  }
  Broker broker;
  while (sem_wait(&closingTime) != 0 && errno == EINTR) {
  }
}
