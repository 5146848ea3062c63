// case: stop() forgets a global and a singleton that start() started
#include <atomic>
#include <thread>

class Pump {
public:
  void start() {
    running_ = true;
    thread_ = std::thread([this] { // note: it starts its thread
      while (running_)
        ++rounds_;
    });
  }
  void stop() {
    running_ = false;
    thread_.join();
  }

private:
  std::atomic<bool> running_{false};
  std::atomic<long> rounds_{0};
  std::thread thread_;
};

Pump inbound, outbound;
Pump &journal() {
  static Pump instance;
  return instance;
}

class Router {
public:
  bool start(bool healthy) {
    journal().start(); // expect: missing-stop 'instance' is started but still runs after 'stop'
    inbound.start(); // expect: missing-stop 'inbound' is started but still runs after 'stop'
    if (!healthy) {
      inbound.stop();
      return false;
    }
    outbound.start();
    return true;
  }
  void stop() { outbound.stop(); } // note: call its 'stop' here
};
