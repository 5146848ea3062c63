// case: threads, timers and sockets are left running, and SIGTERM is not awaited
#include <atomic>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <thread>
#include <time.h>
#include <unistd.h>

struct Worker {
  void start() { pthread_create(&thread_, nullptr, &Worker::loop, this); }
  void stop() {
    pthread_cancel(thread_); // expect: missing-wait thread_
  }
  static void* loop(void* self) {
    for (;;) {
      ++static_cast<Worker*>(self)->turns_;
      sleep(1);
    }
  }
  int turns_ = 0;
  pthread_t thread_;
};

struct Watchdog {
  void start(sigevent* event) {
    timer_create(CLOCK_MONOTONIC, event, &timer_); // expect: missing-stop timer_
  }
  timer_t timer_;
};

struct Ticker {
  void start() {
    fd_ = timerfd_create(CLOCK_MONOTONIC, 0); // expect: missing-stop fd_
  }
  int fd_ = -1;
};

struct Profiler {
  void start() {
    const itimerval second{{1, 0}, {1, 0}};
    setitimer(ITIMER_PROF, &second, nullptr); // expect: missing-stop timer
  }
  void stop() {}
};

// Only shutdown() wakes accept().
struct Listener {
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    listen(fd_, 8);
    thread_ = std::thread([this] {
      while (!done_) close(accept(fd_, nullptr, nullptr));
    });
  }
  void stop() {
    done_ = true;
    thread_.join(); // expect: shutdown-hang thread_
    close(fd_);
  }
  int fd_ = -1;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

int main() { // expect: missing-shutdown-hook main
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  Worker worker;
  worker.start();
  int received;
  sigwait(&signals, &received);
  worker.stop();
}
