// case: stop sets the flag and then wakes; an earlier call also woke
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <unistd.h>

class W {
public:
  W()
      : t([this] {
          while (!quit) {
            std::unique_lock<std::mutex> l(m);
            while (!pending)
              c.wait(l);
            pending = false;
          }
        }) {}

  void wake() {
    std::lock_guard<std::mutex> l(m);
    pending = true;
    c.notify_one();
  }

  void stop() {
    quit = true;
    wake();
    t.join();
  }

  std::condition_variable c;
  bool pending = false;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};

int main() {
  W w;
  w.wake();
  w.stop();
}
