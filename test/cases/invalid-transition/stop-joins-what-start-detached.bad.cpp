// case: start() detaches the thread that stop() joins
#include <thread>

void report();

class Pump {
public:
  void start() {
    reporter_ = std::thread(report);
    reporter_.detach();
  }
  void stop() { reporter_.join(); } // expect: invalid-transition detached

private:
  std::thread reporter_;
};
