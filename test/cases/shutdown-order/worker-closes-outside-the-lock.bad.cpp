// case: the stop closes the socket under the mutex, but the worker uses and closes it without
#include <atomic>
#include <mutex>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class Beacon {
public:
  void start() { worker_ = std::thread([this] { broadcast(); }); }
  void stop() {
    stopping_ = true;
    {
      const std::lock_guard<std::mutex> hold(guard_);
      close(socket_); // expect: shutdown-order 'socket_'
    }
    worker_.join();
  }

private:
  void broadcast() {
    {
      const std::lock_guard<std::mutex> hold(guard_);
      socket_ = socket(AF_INET, SOCK_DGRAM, 0);
    }
    while (!stopping_)
      send(socket_, "!", 1, 0);
    close(socket_);
  }

  std::mutex guard_;
  std::atomic<bool> stopping_{false};
  int socket_ = -1;
  std::thread worker_;
};
