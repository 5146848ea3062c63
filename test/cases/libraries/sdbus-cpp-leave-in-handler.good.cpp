// case: main runs the loop itself, so the handler's call has no thread to wait for
// pkg: sdbus-c++
#include <csignal>
#include <sdbus-c++/sdbus-c++.h>

static sdbus::IConnection *running;

static void leave(int) { running->leaveEventLoop(); }

int main() {
  const auto bus = sdbus::createSystemBusConnection();
  running = bus.get();
  std::signal(SIGTERM, leave);
  bus->enterEventLoop();
}
