// case: a member's destructor joins a thread of its own, which is no wait for the detached one
#include <chrono>
#include <memory>
#include <thread>

class Probe {
public:
  explicit Probe(bool passive) {
    if (passive)
      return;
    thread_ = std::thread([] { std::this_thread::sleep_for(std::chrono::seconds(1)); });
  }

  ~Probe() {
    if (thread_.joinable())
      thread_.join();
  }

  int read() { return ++reads_; }

private:
  int reads_ = 0;
  std::thread thread_;
};

void publish(Probe *);

class Sensor {
public:
  Sensor() : probe_(std::make_unique<Probe>(true)) {
    std::thread poller(&Sensor::poll, this);
    poller.detach(); // expect: missing-wait 'poll'
  }

private:
  void poll() {
    for (;;) {
      publish(probe_.get());
      last_ = probe_->read();
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
  }

  int last_ = 0;
  std::unique_ptr<Probe> probe_;
};

void measure() { Sensor sensor; }
