// case: the callback is cleared under the lock that its caller holds
#include <atomic>
#include <mutex>
#include <thread>
#include <functional>
#include <string>
#include <unistd.h>

class Cam {
public:
  Cam()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            if (cb)
              cb();
          }
        }) {}

  ~Cam() {
    quit = true;
    t.join();
  }

  void setCallback(std::function<void()> f) {
    std::lock_guard<std::mutex> l(m);
    cb = f;
  }

  std::function<void()> cb;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};

struct Node {
  Node() {
    cam.setCallback([this] { d += "x"; });
  }

  ~Node() { cam.setCallback(nullptr); }

  Cam cam;
  std::string d;
};
