// case: the container is swapped out under the lock and its items deleted
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>
#include <string>
#include <unistd.h>

struct S {
  std::string n;

  void tick() { n += "x"; }
};

struct Mgr {
  Mgr()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            for (auto *s : ss)
              s->tick();
          }
        }) {}

  void add() {
    std::lock_guard<std::mutex> l(m);
    ss.push_back(new S);
  }

  ~Mgr() {
    std::vector<S *> x;
    {
      std::lock_guard<std::mutex> l(m);
      x.swap(ss);
    }
    for (auto *s : x)
      delete s;
    quit = true;
    t.join();
  }

  std::vector<S *> ss;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};
