// case: sockets are closed and the list cleared under the lock of the loop
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>
#include <unistd.h>
#include <sys/socket.h>

struct B {
  B()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            for (int f : cs)
              send(f, "x", 1, 0);
          }
        }) {}

  void take(int ls) {
    int c = accept(ls, 0, 0);
    if (c < 0)
      return;
    std::lock_guard<std::mutex> l(m);
    cs.push_back(c);
  }

  ~B() {
    {
      std::lock_guard<std::mutex> l(m);
      for (int f : cs)
        close(f);
      cs.clear();
    }
    quit = true;
    t.join();
  }

  std::vector<int> cs;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};
