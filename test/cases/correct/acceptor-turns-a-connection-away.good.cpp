// case: the one close that the worker makes without the mutex is of a connection that it has not stored
#include <atomic>
#include <fcntl.h>
#include <mutex>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class Gate {
public:
  explicit Gate(int listener) : listener_(listener), worker_([this] { admit(); }) {}
  ~Gate() {
    stopping_ = true;
    shutdown(listener_, SHUT_RDWR);
    {
      const std::lock_guard<std::mutex> hold(guard_);
      close(guest_);
      guest_ = -1;
    }
    worker_.join();
  }

private:
  void admit() {
    while (!stopping_) {
      const int fresh = accept(listener_, nullptr, nullptr);
      const bool isUsable = fcntl(fresh, F_SETFD, FD_CLOEXEC) == 0;
      std::unique_lock<std::mutex> hold(guard_);
      if (isUsable && !stopping_ && guest_ < 0) {
        guest_ = fresh;
        continue;
      }
      hold.unlock();
      close(fresh);
    }
  }

  std::mutex guard_;
  std::atomic<bool> stopping_{false};
  int listener_;
  int guest_ = -1;
  std::thread worker_;
};
