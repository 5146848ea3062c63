// case: the thread is told to leave the event loop of its bus
// pkg: sdbus-c++
#include <sdbus-c++/sdbus-c++.h>
#include <thread>

class Agent {
public:
  void start() {
    bus_ = sdbus::createSystemBusConnection();
    thread_ = std::thread([this] { bus_->enterEventLoop(); });
  }
  void stop() {
    bus_->leaveEventLoop();
    thread_.join();
  }

private:
  std::unique_ptr<sdbus::IConnection> bus_;
  std::thread thread_;
};
