// case: close under a lock; the work tests the handle under it with &&
#include <atomic>
#include <mutex>
#include <thread>
#include <unistd.h>
#include <sys/socket.h>

struct Tx {
  Tx() {
    fd = socket(AF_INET, SOCK_DGRAM, 0);
    t = std::thread([this] {
      while (!quit) {
        std::lock_guard<std::mutex> l(m);
        bool sent = fd >= 0 && send(fd, "x", 1, 0) > 0;
        (void)sent;
      }
    });
  }

  ~Tx() {
    {
      std::lock_guard<std::mutex> l(m);
      close(fd);
      fd = -1;
    }
    quit = true;
    t.join();
  }

  bool isOpen() const { return fd >= 0; }

  int fd;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};
