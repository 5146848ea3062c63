// case: main sets stop and joins with no notify after it
#include <unistd.h>
#include <signal.h>
#include <stdbool.h>
#include <thread>
#include <mutex>
#include <condition_variable>
static volatile sig_atomic_t quit;

static void on_sig(int s) { quit = 1; }

std::mutex m;
std::condition_variable cv;
int jobs;
bool stop;

void w() {
  for (;;) {
    std::unique_lock<std::mutex> l(m);
    cv.wait(l, [] { return stop || jobs; });
    if (stop)
      return;
    jobs--;
  }
}

int main() {
  signal(SIGINT, on_sig);
  signal(SIGTERM, on_sig);
  std::thread t(w);
  while (!quit) {
    {
      std::lock_guard<std::mutex> l(m);
      jobs++;
    }
    cv.notify_one();
    sleep(1);
  }
  {
    std::lock_guard<std::mutex> l(m);
    stop = true;
  }
  t.join(); // expect: shutdown-hang 't'
}
