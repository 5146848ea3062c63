// case: the thread's loop is not visible, and may test the flag
// verdict: undecided
#include <atomic>
#include <thread>

class Pump;
void runPump(Pump *pump);

class Pump {
public:
  Pump() : worker_([this] { runPump(this); }) {}
  ~Pump() {
    stopping = true;
    worker_.join();
  }

  std::atomic<bool> stopping{false};

private:
  std::thread worker_;
};
