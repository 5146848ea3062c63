// case: a flag cleared under the lock keeps the work from the buffer
#include <atomic>
#include <mutex>
#include <thread>
#include <unistd.h>

struct Eng {
  Eng()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            if (active)
              buf[0] += 1;
          }
        }) {}

  ~Eng() {
    {
      std::lock_guard<std::mutex> l(m);
      active = false;
    }
    delete[] buf;
    quit = true;
    t.join();
  }

  bool active = true;
  float *buf = new float[9]();
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};
