// case: main hands its timers to the poller and keeps none; stop() clears the map, and destroying a timer cancels its wait
// std: c++20

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <map>
#include <memory>
#include <utility>

using TimerPtr = std::shared_ptr<asio::steady_timer>;

class DevicePoller {
public:
  void add(int device, TimerPtr timer) { timers_[device] = std::move(timer); }

  void start() {
    for (const auto &[device, timer] : timers_)
      schedule(device);
  }

  void stop() { timers_.clear(); }

private:
  void schedule(int device) {
    const TimerPtr &timer = timers_.at(device);
    timer->expires_after(std::chrono::milliseconds(50));
    timer->async_wait([this, device](std::error_code failed) {
      if (failed || !timers_.contains(device))
        return;
      std::printf("poll device %d\n", device);
      schedule(device);
    });
  }

  std::map<int, TimerPtr> timers_;
};

int main() {
  asio::io_context io;
  DevicePoller poller;
  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](std::error_code, int) { poller.stop(); });
  for (int device : {11, 12})
    poller.add(device, std::make_shared<asio::steady_timer>(io));
  poller.start();
  io.run();
  return 0;
}
