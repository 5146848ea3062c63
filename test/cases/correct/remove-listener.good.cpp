// case: the destructor removes the observer under the dispatch lock
#include <atomic>
#include <mutex>
#include <thread>
#include <set>
#include <string>
#include <unistd.h>

struct Obs {
  virtual void on() = 0;
};

class Bus {
public:
  Bus()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            for (auto *o : os)
              o->on();
          }
        }) {}

  ~Bus() {
    quit = true;
    t.join();
  }

  void add(Obs *o) {
    std::lock_guard<std::mutex> l(m);
    os.insert(o);
  }

  void remove(Obs *o) {
    std::lock_guard<std::mutex> l(m);
    os.erase(o);
  }

  std::set<Obs *> os;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};

struct Meter : Obs {
  Meter(Bus &x) : b(x) { b.add(this); }

  ~Meter() { b.remove(this); }

  void on() override { d += "x"; }

  Bus &b;
  std::string d;
};

int main() {
  Bus b;
  Meter m(b);
}
