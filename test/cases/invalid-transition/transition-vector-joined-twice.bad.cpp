// case: stop() joins each element, and the destructor calls it again
#include <atomic>
#include <thread>
#include <vector>
class C {
  std::vector<std::thread> ts;
  std::atomic<bool> r{true};

public:
  void start(int n) {
    for (int i = 0; i < n; i++)
      ts.emplace_back([this] {
        while (r) {
        }
      });
  }
  void stop() {
    r = false;
    for (auto &t : ts)
      t.join(); // expect: invalid-transition 'ts'
  }
  ~C() { stop(); }
};
