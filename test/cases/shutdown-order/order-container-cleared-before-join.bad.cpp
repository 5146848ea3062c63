// case: the vector is cleared under the worker that indexes it
#include <atomic>
#include <thread>
#include <vector>
class C {
  std::vector<int> v{1};
  std::atomic<bool> r{true};
  std::thread t;

public:
  C() {
    t = std::thread([this] {
      while (r)
        v[0]++;
    });
  }
  ~C() {
    r = false;
    v.clear(); // expect: shutdown-order 'v'
    t.join();
  }
};
