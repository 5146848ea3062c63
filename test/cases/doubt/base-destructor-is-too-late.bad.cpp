// case: the unseen destructor of a base runs after the members that the detached thread uses are gone
#include <thread>

struct Device {
  virtual ~Device();
  virtual void boot() = 0;
};

class Router : public Device {
public:
  void boot() override {
    std::thread pump(&Router::forward, this);
    pump.detach(); // expect: missing-wait detached
  }

private:
  void forward() {
    for (;;)
      ++packets_;
  }

  long packets_ = 0;
};
