// case: the base's destructor calls stop(), which no longer reaches the override
#include <atomic>
#include <thread>
class B {
public:
  virtual ~B() { stop(); }
  void start() { doStart(); }
  void stop() { doStop(); }

protected:
  virtual void doStart() {}
  virtual void doStop() {}
};
class D : public B {
  std::thread t;
  std::atomic<bool> r{true};
  void doStart() override {
    t = std::thread([this] { // expect: missing-stop 't'
      while (r) {
      }
    });
  }
  void doStop() override {
    r = false;
    if (t.joinable())
      t.join();
  }
};
