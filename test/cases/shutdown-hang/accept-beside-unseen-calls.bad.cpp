// case: the unseen calls neither get the listening socket nor decide whether to accept
#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

void trace(const char *text);
void answer(int peer);

class Gate {
public:
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    listen(fd_, 8);
    thread_ = std::thread([this] {
      while (!done_) {
        trace("waiting");
        answer(accept(fd_, nullptr, nullptr));
      }
    });
  }
  void stop() {
    done_ = true;
    thread_.join(); // expect: shutdown-hang never woken
    close(fd_);
  }

private:
  int fd_ = -1;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
