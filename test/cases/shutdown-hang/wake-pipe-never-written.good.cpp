// case: stop() writes to the wake-up pipe before it joins the watcher

#include <atomic>
#include <cstdio>
#include <poll.h>
#include <thread>
#include <unistd.h>

class DeviceWatcher {
public:
  explicit DeviceWatcher(int device) : device_(device) {}

  bool start() {
    if (::pipe(wake_) != 0)
      return false;
    watcher_ = std::thread(&DeviceWatcher::watch, this);
    return true;
  }

  void stop() {
    if (!watcher_.joinable())
      return;
    stopping_ = true;
    const char byte = 0;
    if (::write(wake_[1], &byte, 1) != 1)
      std::perror("wake");
    watcher_.join();
    ::close(wake_[0]);
    ::close(wake_[1]);
  }

private:
  void watch() {
    pollfd sources[2] = {{device_, POLLIN, 0}, {wake_[0], POLLIN, 0}};
    while (!stopping_) {
      if (::poll(sources, 2, -1) <= 0 || sources[1].revents != 0)
        continue;
      char frame[64];
      const ssize_t size = ::read(device_, frame, sizeof frame);
      if (size > 0)
        std::printf("frame of %zd bytes\n", size);
    }
  }

  const int device_;
  int wake_[2] = {-1, -1};
  std::atomic<bool> stopping_{false};
  std::thread watcher_;
};
