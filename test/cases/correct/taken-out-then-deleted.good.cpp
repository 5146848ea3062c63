// case: the pointer is taken out under the lock and deleted outside it
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>
#include <unistd.h>

struct Pl {
  Pl()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            if (d)
              d->push_back(1);
          }
        }) {}

  ~Pl() {
    std::vector<int> *o;
    {
      std::lock_guard<std::mutex> l(m);
      o = d;
      d = 0;
    }
    delete o;
    quit = true;
    t.join();
  }

  std::vector<int> *d = new std::vector<int>;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};
